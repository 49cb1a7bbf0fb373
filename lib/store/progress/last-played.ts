import { pool } from '../database/client';
import { rangeValues } from '../reports/date-range';
import type { Scope } from './scope';

export interface PlayDates {
  id: string;
  /** As on an activity's report. Null for a pupil who has never pressed Start. */
  ever: Date | null;
  /** The same, or for a pupil who has played since those days, to the quarter of an hour. */
  onChosenDays: Date | null;
}

const LAST_PLAYED = `
  SELECT pupil.id, ever,
    CASE WHEN ever >= $3 AND ever < $4 THEN ever ELSE (
      SELECT max(starts_at) FROM practice_periods
      WHERE enrolment_id = pupil.id AND starts_at >= $3 AND starts_at < $4
        AND ($2::uuid IS NULL OR activity_id = $2)
    ) END AS "onChosenDays"
  FROM unnest($1::uuid[]) AS pupil (id), LATERAL (
    SELECT max((
      SELECT played_at FROM rounds
      WHERE activity_id = results.activity_id AND enrolment_id = pupil.id
      ORDER BY number DESC LIMIT 1
    )) AS ever
    FROM results WHERE enrolment_id = pupil.id AND ($2::uuid IS NULL OR activity_id = $2)
  ) played`;

export async function readLastPlayed(scope: Scope): Promise<PlayDates[]> {
  const values = [scope.enrolmentIds, scope.activityId, ...rangeValues(scope)];
  return (await pool().query<PlayDates>(LAST_PLAYED, values)).rows;
}
