import type { Admin } from '../admin/author';
import { prisma } from '../database/client';
import type { LaunchFailure } from '../generated/client';

export const MOST_LISTED = 500;

// A stranger chooses some details, such as an unknown issuer, and must not fill the table.
const MOST_DETAILS_AN_HOUR = 20;
const OTHER_DETAILS = `Various, beyond this hour’s first ${MOST_DETAILS_AN_HOUR}`;

export type RecordedFailure = LaunchFailure & { lms: { name: string } | null };

async function hasRoomFor(group: string, detail: string): Promise<boolean> {
  const rows = await prisma().launchFailure.findMany({
    where: { key: { startsWith: group } },
    select: { detail: true },
  });
  return rows.length < MOST_DETAILS_AN_HOUR || rows.some((row) => row.detail === detail);
}

/** Failures share a row only if all that the row says is true of each. */
export async function recordFailure(
  code: string,
  lmsId: string | null,
  given: string,
): Promise<void> {
  const lastAt = new Date();
  const hour = lastAt.toISOString().slice(0, 'yyyy-mm-ddThh'.length);
  const group = `${hour} ${code} ${lmsId ?? ''} `;
  const detail = (await hasRoomFor(group, given)) ? given : OTHER_DETAILS;
  const key = group + detail;
  await prisma().launchFailure.upsert({
    where: { key },
    create: { key, code, lmsId, detail, lastAt },
    update: { lastAt, count: { increment: 1 } },
  });
}

/** Newest first. */
export function recentFailures(_admin: Admin, code?: string): Promise<RecordedFailure[]> {
  return prisma().launchFailure.findMany({
    where: { code },
    include: { lms: { select: { name: true } } },
    orderBy: { lastAt: 'desc' },
    take: MOST_LISTED,
  });
}
