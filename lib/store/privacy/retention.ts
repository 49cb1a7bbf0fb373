import { subDays } from 'date-fns';
import { z } from 'zod';
import { audit, counted } from '../admin/audit';
import { type Admin, RETENTION_JOB } from '../admin/author';
import { prisma } from '../database';
import { Prisma } from '../generated/client';
import { addJob } from '../jobs';
import { eraseEnrolments, erasing } from './erase';

export const TIDY_UP_TASK = 'tidy-up';
export const RETENTION_DAYS = { min: 30, max: 3650 };
const ENROLMENTS_AT_ONCE = 500;

const error = `must be a whole number from ${RETENTION_DAYS.min} to ${RETENTION_DAYS.max}`;
export const retentionDaysSchema = z.coerce
  .number({ error })
  .int({ error })
  .min(RETENTION_DAYS.min, { error })
  .max(RETENTION_DAYS.max, { error });

/** Someone who never launched is known only from the roster, and stays while it lists them. */
function unusedFor(days: number): Prisma.Sql {
  const since = subDays(new Date(), days);
  return Prisma.sql`
    SELECT enrolments.id FROM enrolments JOIN courses ON courses.id = course_id
    WHERE coalesce(launched_at, CASE WHEN active THEN roster_read_at END, created_at) < ${since}
      AND NOT EXISTS (
        SELECT FROM rounds WHERE enrolment_id = enrolments.id AND played_at >= ${since}
      )`;
}

export async function retentionDays(): Promise<number | null> {
  return (await prisma().retention.findFirst())?.days ?? null;
}

/** How many enrolments a period of this length would erase now. */
export async function countUnused(_admin: Admin, days: number): Promise<number> {
  const [row] = await prisma().$queryRaw<[{ count: number }]>`
    SELECT count(*)::int FROM (${unusedFor(days)}) AS unused`;
  return row.count;
}

export function setRetention(admin: Admin, days: number | null): Promise<void> {
  return prisma().$transaction(async (database) => {
    if (days === null) {
      await database.retention.deleteMany();
      await audit(admin, 'Turned the retention period off.', database);
      return;
    }
    await database.retention.upsert({ where: { only: true }, create: { days }, update: { days } });
    await audit(admin, `Set the retention period to ${counted(days, 'day')}.`, database);
    await addJob(database, TIDY_UP_TASK, {}, { key: TIDY_UP_TASK });
  });
}

/** Reads the period afresh for each batch, so that an admin can stop it. */
async function eraseBatch(): Promise<number> {
  const days = await retentionDays();
  if (days === null) return 0;
  return erasing(async (database) => {
    const { enrolments, people } = await eraseEnrolments(
      database,
      Prisma.sql`id IN (${unusedFor(days)} LIMIT ${ENROLMENTS_AT_ONCE})`,
    );
    if (enrolments > 0) {
      const what = `${counted(enrolments, 'enrolment')} unused for ${counted(days, 'day')}`;
      const who = `${counted(people, 'person', 'people')} left with none`;
      await audit(RETENTION_JOB, `Erased ${what}, and ${who}.`, database);
    }
    return enrolments;
  });
}

export async function applyRetention(): Promise<void> {
  while ((await eraseBatch()) === ENROLMENTS_AT_ONCE);
}

/** "Try it" in the picker leaves an activity and its rounds behind. */
export async function sweepTrials(): Promise<void> {
  const where = { trial: true, createdAt: { lt: subDays(new Date(), 1) } };
  await erasing((database) => database.activity.deleteMany({ where }));
}
