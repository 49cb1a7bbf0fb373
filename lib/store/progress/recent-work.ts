import { subDays } from 'date-fns';
import {
  ACCURACY_TRIES,
  PATTERN_TRIES,
  type RecentWork,
  STALLED_DAYS,
} from '@/lib/progress/attention';
import { SWAP_GAME, SWAP_ROUNDS } from '@/lib/progress/swaps';
import { pool } from '../database/client';
import { rangeValues } from '../reports/date-range';
import type { Counts } from '../reports/standings';
import type { Scope } from './scope';
import { minuteOfAnswerSql } from './summaries';

export interface PupilWork extends RecentWork {
  id: string;
  /** Of their latest rounds of the game in which x and y can be swapped. */
  swapCounts: Counts[];
}

// The first and last periods fence the search, so an old activity is not sought among newer work.
const RECENT_WORK = `
  SELECT pupil.id, work.*, (
    SELECT coalesce(json_agg(counts), '[]') FROM (
      SELECT counts FROM activities, LATERAL (
        SELECT counts, played_at FROM rounds
        WHERE activity_id = activities.id AND enrolment_id = pupil.id
          AND played_at >= $3 AND played_at < $4
        ORDER BY number DESC LIMIT ${SWAP_ROUNDS}
      ) round
      WHERE course_id = $6 AND game = $7 AND ($2::uuid IS NULL OR activities.id = $2)
      ORDER BY played_at DESC LIMIT ${SWAP_ROUNDS}
    ) latest
  ) AS "swapCounts"
  FROM unnest($1::uuid[]) AS pupil (id),
  LATERAL (
    SELECT min(starts_at) AS first, max(starts_at) AS last FROM practice_periods
    WHERE enrolment_id = pupil.id AND starts_at >= $3 AND starts_at < $4
      AND ($2::uuid IS NULL OR activity_id = $2)
  ) practice,
  LATERAL (
    SELECT
      count(*) FILTER (WHERE age <= ${ACCURACY_TRIES})::int AS asked,
      count(*) FILTER (WHERE age <= ${ACCURACY_TRIES} AND correct)::int AS correct,
      count(operation) FILTER (WHERE answered_at >= $5)::int AS "triesInStalledDays",
      coalesce(json_agg(json_build_object(
        'question', json_build_object(
          'kind', 'arithmetic', 'operation', operation, 'a', a, 'b', b, 'blank', blank),
        'given', typed::int,
        'minute', ${minuteOfAnswerSql}
      )) FILTER (WHERE NOT correct AND operation IS NOT NULL), '[]') AS mistakes
    FROM (
      SELECT operation, a, b, blank, typed, correct, answered_at,
        row_number() OVER (ORDER BY answered_at DESC, move_number DESC) AS age
      FROM answers
      WHERE enrolment_id = pupil.id AND try = 1 AND ($2::uuid IS NULL OR activity_id = $2)
        AND answered_at >= practice.first AND answered_at < practice.last + interval '15 minutes'
      ORDER BY answered_at DESC, move_number DESC LIMIT ${PATTERN_TRIES}
    ) answer
  ) work`;

export async function readRecentWork(scope: Scope, now: Date): Promise<PupilWork[]> {
  const { rows } = await pool().query<PupilWork>(RECENT_WORK, [
    scope.enrolmentIds,
    scope.activityId,
    ...rangeValues(scope),
    subDays(now, STALLED_DAYS),
    scope.courseId,
    SWAP_GAME,
  ]);
  return rows;
}
