import { z } from 'zod';
import { type Dates, type Timeliness, timelinessOf } from '@/lib/progress/dates';
import { datesSchema } from '@/lib/progress/dates-schema';
import { classDatesSql, datesSql } from '../activities/dates';
import { queryBulkRows, queryRow, sql } from '../database/sql';
import { EXEMPT } from './exemptions';
import type { Cohort } from './pupils';

/** One pupil's dates in one activity, and how their work stands against them. */
export interface Timing extends Dates {
  completedAt: Date | null;
  timeliness: Timeliness | null;
}

const timingRow = z.object({
  id: z.string(),
  dates: datesSchema,
  completedAt: z.coerce.date().nullable(),
  isDaily: z.boolean(),
});

/** By enrolment, for every report and download. A pupil who was not given the activity has none. */
export async function readTimings({
  activityId,
  enrolmentIds,
}: Cohort): Promise<Map<string, Timing>> {
  const activity = sql`${activityId}::uuid`;
  const ofPupil = sql`activity_id = ${activity} AND enrolment_id = pupil`;
  const rows = await queryBulkRows(
    timingRow,
    sql`SELECT pupil AS id, ${datesSql(activity, sql`pupil`)} AS dates, completed_at AS "completedAt",
        (SELECT game = 'daily' FROM activities WHERE id = ${activity}) IS TRUE AS "isDaily"
      FROM unnest(${enrolmentIds}::uuid[]) pupil LEFT JOIN results ON ${ofPupil}
      WHERE NOT EXISTS (SELECT FROM ${EXEMPT} WHERE ${ofPupil})`,
  );
  const now = Date.now();
  return new Map(
    rows.map(({ id, dates, completedAt, isDaily }) => [
      id,
      // Daily practice is never finished, so it is neither late nor on time.
      isDaily
        ? { ...dates, dueAt: null, completedAt: null, timeliness: null }
        : { ...dates, completedAt, timeliness: timelinessOf(dates, completedAt, now) },
    ]),
  );
}

/** The caller checks access. */
export async function readClassDates(activityId: string): Promise<Dates> {
  const query = sql`SELECT ${classDatesSql(sql`${activityId}::uuid`)} AS dates`;
  return (await queryRow(z.object({ dates: datesSchema }), query)).dates;
}
