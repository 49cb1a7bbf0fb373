import { z } from 'zod';
import { requireUnchanged, versionOf } from '@/lib/base/versions';
import { audit, counted } from '../admin/audit';
import type { Admin, Author } from '../admin/author';
import { type Database, prisma } from '../database/client';
import { inTransaction } from '../database/transaction';
import { addJob } from '../jobs/queue';

export const TIDY_UP_TASK = 'tidy-up';
export const RETENTION_DAYS = { min: 30, max: 3650 };

const error = `must be a whole number from ${RETENTION_DAYS.min} to ${RETENTION_DAYS.max}`;
export const retentionDaysSchema = z.coerce
  .number({ error })
  .int({ error })
  .min(RETENTION_DAYS.min, { error })
  .max(RETENTION_DAYS.max, { error });

export async function retentionDays(
  _author: Author,
  database: Database = prisma(),
): Promise<number | null> {
  return (await database.retention.findFirst())?.days ?? null;
}

export const retentionVersion = (days: number | null): string => versionOf({ days });

interface RetentionChange {
  days: number | null;
  /** How many enrolments the admin was told that it would erase. */
  previewed?: number;
  basedOn?: string;
}

export function setRetention(admin: Admin, change: RetentionChange): Promise<void> {
  const { days, previewed = 0, basedOn } = change;
  return inTransaction(async (database) => {
    // The table, since there may be no row.
    await database.$executeRaw`LOCK TABLE retention IN EXCLUSIVE MODE`;
    const stored = { days: await retentionDays(admin, database) };
    requireUnchanged({ stored, wanted: { days }, basedOn });
    await database.retention.deleteMany();
    if (days === null) {
      if (stored.days !== null) await audit(admin, 'Turned the retention period off.', database);
      return;
    }
    await database.$executeRaw`INSERT INTO retention (days, approved) VALUES (${days}, ${previewed})`;
    const effect = previewed > 0 ? `, to erase ${counted(previewed, 'enrolment')} at once` : '';
    await audit(admin, `Set the retention period to ${counted(days, 'day')}${effect}.`, database);
    await addJob(database, TIDY_UP_TASK, {}, { key: TIDY_UP_TASK });
  });
}
