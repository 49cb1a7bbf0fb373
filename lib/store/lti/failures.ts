import { prisma } from '../database';
import type { LaunchFailure } from '../generated/client';

const MOST_LISTED = 100;

export type RecordedFailure = LaunchFailure & { lms: { name: string } | null };

export async function recordFailure(
  code: string,
  lmsId: string | null,
  detail: string,
): Promise<void> {
  const lastAt = new Date();
  const hour = lastAt.toISOString().slice(0, 'yyyy-mm-ddThh'.length);
  const key = `${hour} ${code} ${lmsId ?? ''}`;
  await prisma().launchFailure.upsert({
    where: { key },
    create: { key, code, lmsId, detail, lastAt },
    update: { detail, lastAt, count: { increment: 1 } },
  });
}

/** Newest first. For admins only: the caller checks. */
export function recentFailures(code?: string): Promise<RecordedFailure[]> {
  return prisma().launchFailure.findMany({
    where: { code },
    include: { lms: { select: { name: true } } },
    orderBy: { lastAt: 'desc' },
    take: MOST_LISTED,
  });
}
