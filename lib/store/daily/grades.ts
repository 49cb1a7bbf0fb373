import type { Database } from '../database/client';
import { prepared, sql } from '../database/sql';
import { OF_THIS_RESULT, type ResultKey } from '../results/results';

export interface DailyResult extends ResultKey {
  grade: number | null;
  roundsFinished: number;
}

/**
 * Daily practice has no end to wait for, so the work counts as handed in with its first grade. That
 * sends every grade, and makes one submission. The caller holds the results' locks.
 */
export async function writeDailyResults(database: Database, results: DailyResult[]): Promise<void> {
  if (results.length === 0) return;
  const write = sql`
    UPDATE results SET rounds_finished = "roundsFinished", grade = sent.grade,
      earned_at = CASE WHEN results.grade IS DISTINCT FROM sent.grade THEN now() ELSE earned_at END,
      completed_at = coalesce(completed_at, (
        SELECT played_at FROM rounds WHERE ${OF_THIS_RESULT} AND sent.grade IS NOT NULL
        ORDER BY number DESC LIMIT 1
      ))
    FROM json_to_recordset(${JSON.stringify(results)})
      AS sent ("activityId" uuid, "enrolmentId" uuid, "roundsFinished" int, grade float8)
    WHERE activity_id = "activityId" AND enrolment_id = "enrolmentId"`;
  await database.$executeRaw(prepared('write-daily-results', write));
}
