import { subDays } from 'date-fns';
import { prisma } from '../database';
import type { Admin } from './author';

export interface Overview {
  people: number;
  courses: number;
  launchesFailedToday: number;
}

export async function readOverview(_admin: Admin): Promise<Overview> {
  const failures = await prisma().launchFailure.aggregate({
    where: { lastAt: { gt: subDays(new Date(), 1) } },
    _sum: { count: true },
  });
  return {
    people: await prisma().person.count(),
    courses: await prisma().course.count(),
    launchesFailedToday: failures._sum.count ?? 0,
  };
}
