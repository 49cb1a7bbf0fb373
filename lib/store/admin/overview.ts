import { subDays } from 'date-fns';
import { prisma } from '../database/client';
import { runnerStatus } from '../jobs/runner-status';
import type { Admin } from './author';

export interface Overview {
  people: number;
  courses: number;
  launchesFailedToday: number;
  /** Null while this process runs jobs. */
  jobsDownSince: Date | null;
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
    jobsDownSince: runnerStatus().downSince,
  };
}
