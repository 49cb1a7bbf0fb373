import { z } from 'zod';
import { gradingSchema } from '@/lib/progress/grade';
import type { Standing } from '@/lib/progress/standing';
import type { Database } from '../database/client';
import { BOTH_ACCOMMODATIONS, bothAccommodationsColumn } from '../database/columns';
import { prepared, queryRows, type Sql, sql } from '../database/sql';

export interface ResultKey {
  activityId: string;
  enrolmentId: string;
}

const playedRound = z.object({
  finished: z.boolean(),
  progress: z.number(),
  carriesOver: z.boolean(),
  asked: z.number(),
  credited: z.number(),
  elapsedMs: z.number(),
  score: z.number().nullable(),
  wentOn: z.boolean(),
  firstTriesMs: z.array(z.number().nullable()).nullable(),
});

const resultRow = z.object({
  grade: z.number().nullable(),
  isPupil: z.boolean(),
  grading: gradingSchema,
  accommodations: bothAccommodationsColumn,
  rounds: z.array(playedRound),
});

export const ownedBy = ({ activityId, enrolmentId }: ResultKey): Sql =>
  sql`activity_id = ${activityId} AND enrolment_id = ${enrolmentId}`;

/** Locks a result, and reads its grade and all that its standing is worked out from. */
export async function lockResult(
  database: Database,
  key: ResultKey,
): Promise<z.infer<typeof resultRow> | undefined> {
  const lock = sql`SELECT FROM results WHERE ${ownedBy(key)} FOR NO KEY UPDATE`;
  await database.$executeRaw(prepared('lock-result', lock));
  // Apart from the lock, or after waiting for a teacher's edit it would still see the rule before it.
  const read = sql`
    SELECT grade, enrolment.role = 'pupil' AS "isPupil", activity.grading, ${BOTH_ACCOMMODATIONS}, (
      SELECT coalesce(json_agg(round ORDER BY number), '[]') FROM (
        SELECT number, progress, carries_over AS "carriesOver", asked, right_first_try AS credited,
          score, elapsed_ms AS "elapsedMs", finished_at IS NOT NULL AS finished,
          graded_moves IS NOT NULL AS "wentOn",
          CASE WHEN activity.grading->>'measure' = 'speed' OR graded_moves IS NOT NULL THEN ARRAY(
            SELECT CASE WHEN correct THEN last_key_ms END FROM answers WHERE round_id = rounds.id
              AND try = 1 AND move_number < coalesce(graded_moves, move_count)
          ) END AS "firstTriesMs"
        FROM rounds WHERE ${ownedBy(key)}
      ) round
    ) AS rounds
    FROM results
    JOIN activities activity ON activity.id = activity_id
    JOIN enrolments enrolment ON enrolment.id = enrolment_id
    JOIN courses course ON course.id = enrolment.course_id
    WHERE ${ownedBy(key)}`;
  return (await queryRows(resultRow, prepared('read-result', read), database))[0];
}

/** A grade that changes is dated by the latest round that counts toward it. */
export async function writeStanding(
  database: Database,
  key: ResultKey,
  { roundsFinished, bestTimeMs, bestScore, grade }: Standing,
): Promise<void> {
  const write = sql`
    UPDATE results SET rounds_finished = ${roundsFinished}, best_time_ms = ${bestTimeMs},
      best_score = ${bestScore}, grade = ${grade},
      earned_at = CASE WHEN grade IS NOT DISTINCT FROM ${grade} THEN earned_at ELSE (
        SELECT max(played_at) FROM rounds WHERE ${ownedBy(key)} AND progress > 0
      ) END
    WHERE ${ownedBy(key)}`;
  await database.$executeRaw(prepared('write-standing', write));
}
