import { subDays } from 'date-fns';
import { z } from 'zod';
import { ACCURACY_TRIES, PATTERN_TRIES, STALLED_DAYS } from '@/lib/progress/attention';
import { SWAP_GAME, SWAP_ROUNDS } from '@/lib/progress/swaps';
import { poseFact } from '@/lib/questions/arithmetic';
import { countsColumn } from '../database/columns';
import { queryRows, sql } from '../database/sql';
import { within } from '../reports/date-range';
import { factColumns } from './first-tries';
import { inActivity, type Scope } from './scope';
import { MINUTE_OF_ANSWER } from './summaries';

const question = factColumns
  .extend({ form: z.string() })
  .transform((asked) => poseFact(asked, asked.form));

/** A `RecentWork`, and the counts of the latest rounds of the game in which x and y can be swapped. */
const pupilWork = z.object({
  id: z.string(),
  asked: z.number(),
  correct: z.number(),
  triesInStalledDays: z.number(),
  mistakes: z.array(z.object({ question, given: z.string(), minute: z.number() })),
  swapCounts: z.array(countsColumn),
});

export type PupilWork = z.infer<typeof pupilWork>;

export function readRecentWork(scope: Scope, now: Date): Promise<PupilWork[]> {
  // The first and last periods fence the search, so an old activity is not sought among newer work.
  const query = sql`
    SELECT pupil.id, work.*, (
      SELECT coalesce(json_agg(counts), '[]') FROM (
        SELECT counts FROM activities, LATERAL (
          SELECT counts, played_at FROM rounds
          WHERE activity_id = activities.id AND enrolment_id = pupil.id
            AND ${within(sql`played_at`, scope)} AND ${inActivity(scope)}
          ORDER BY number DESC LIMIT ${SWAP_ROUNDS}
        ) round
        WHERE course_id = ${scope.courseId} AND game = ${SWAP_GAME}
        ORDER BY played_at DESC LIMIT ${SWAP_ROUNDS}
      ) latest
    ) AS "swapCounts"
    FROM unnest(${scope.enrolmentIds}::uuid[]) AS pupil (id),
    LATERAL (
      SELECT min(starts_at) AS first, max(starts_at) AS last FROM practice_periods
      WHERE enrolment_id = pupil.id AND ${within(sql`starts_at`, scope)} AND ${inActivity(scope)}
    ) practice,
    LATERAL (
      SELECT
        count(*) FILTER (WHERE age <= ${ACCURACY_TRIES})::int AS asked,
        count(*) FILTER (WHERE age <= ${ACCURACY_TRIES} AND correct)::int AS correct,
        count(skill) FILTER (WHERE answered_at >= ${subDays(now, STALLED_DAYS)})::int
          AS "triesInStalledDays",
        coalesce(json_agg(json_build_object(
          'question', json_build_object('skill', skill, 'item', item, 'form', form),
          'given', typed,
          'minute', ${MINUTE_OF_ANSWER}
        )) FILTER (WHERE NOT correct AND skill IS NOT NULL), '[]') AS mistakes
      FROM (
        SELECT skill, item, form, typed, correct, answered_at,
          row_number() OVER (ORDER BY answered_at DESC, move_number DESC) AS age
        FROM answers
        WHERE enrolment_id = pupil.id AND try = 1 AND ${inActivity(scope)}
          AND answered_at >= practice.first AND answered_at < practice.last + interval '15 minutes'
          -- A placement seeks out what a pupil does not know, so its misses are no cause for concern.
          AND round_id <> ALL (ARRAY(
            SELECT id FROM rounds WHERE enrolment_id = pupil.id AND game = 'placement'))
        ORDER BY answered_at DESC, move_number DESC LIMIT ${PATTERN_TRIES}
      ) answer
    ) work`;
  return queryRows(pupilWork, query);
}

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
