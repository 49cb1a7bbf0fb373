import { z } from 'zod';
import { queryRows, sql } from '../database/sql';
import { within } from '../reports/date-range';
import { inActivity, type Scope } from './scope';

const playDates = z.object({
  id: z.string(),
  /** As on an activity's report. Null for a pupil who has never pressed Start. */
  ever: z.date().nullable(),
  /** The same, or for a pupil who has played since those days, to the quarter of an hour. */
  onChosenDays: z.date().nullable(),
});

export type PlayDates = z.infer<typeof playDates>;

export function readLastPlayed(scope: Scope): Promise<PlayDates[]> {
  const query = sql`
    SELECT pupil.id, ever, CASE WHEN ${within(sql`ever`, scope)} THEN ever ELSE (
      SELECT max(starts_at) FROM practice_periods
      WHERE enrolment_id = pupil.id AND ${within(sql`starts_at`, scope)} AND ${inActivity(scope)}
    ) END AS "onChosenDays"
    FROM unnest(${scope.enrolmentIds}::uuid[]) AS pupil (id), LATERAL (
      SELECT max((
        SELECT played_at FROM rounds
        WHERE activity_id = results.activity_id AND enrolment_id = pupil.id
        ORDER BY number DESC LIMIT 1
      )) AS ever
      FROM results WHERE enrolment_id = pupil.id AND ${inActivity(scope)}
    ) played`;
  return queryRows(playDates, query);
}
