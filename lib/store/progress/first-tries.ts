import { z } from 'zod';
import type { Database } from '../database/client';
import { queryBulkRows, sql } from '../database/sql';
import { type Filter, inActivity } from './scope';
import { MINUTE_OF_ANSWER } from './summaries';

export const factColumns = z.object({ skill: z.string(), item: z.string() });

const firstTry = z.object({
  activityId: z.string(),
  fact: factColumns,
  minute: z.number(),
  typed: z.string(),
  correct: z.boolean(),
  firstKeyMs: z.number(),
  lastKeyMs: z.number(),
});

const firstTries = z.object({ tries: z.array(firstTry) });

/** One pupil's first tries at facts, oldest first, up to the filter's end. */
export async function readFirstTries(
  enrolmentId: string,
  filter: Filter,
  database?: Database,
): Promise<z.infer<typeof firstTry>[]> {
  // As one JSON value, which is several times quicker to read than so many rows.
  const query = sql`SELECT coalesce(json_agg(try), '[]') AS tries FROM (
    SELECT activity_id AS "activityId", ${MINUTE_OF_ANSWER} AS minute, typed, correct,
      json_build_object('skill', skill, 'item', item) AS fact,
      first_key_ms AS "firstKeyMs", last_key_ms AS "lastKeyMs"
    FROM answers answer
    WHERE enrolment_id = ${enrolmentId} AND answered_at < ${filter.until ?? 'infinity'}
      AND ${inActivity(filter)} AND try = 1 AND skill IS NOT NULL
    ORDER BY answered_at, round_id, move_number
  ) try`;
  return (await queryBulkRows(firstTries, query, database)).flatMap(({ tries }) => tries);
}
