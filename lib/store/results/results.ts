import type { PoolClient } from 'pg';
import type { Standing } from '@/lib/play/protocol';
import { STANDING_ROUNDS_SQL, standingFrom, type StandingSource } from '@/lib/progress/standing';
import { PRIORITY, queueGradeSql } from '../lti/grade-job';

// While a round goes on, its grade may move with every answer. The LMS hears once it settles.
const SETTLING_MS = 30_000;

export interface ResultKey {
  activityId: string;
  enrolmentId: string;
}

interface LockedResult extends StandingSource {
  grade: number | null;
  /** Its delivery has not been tried yet. */
  isHeldBack: boolean;
}

const LOCK_RESULT = `
  SELECT FROM results WHERE activity_id = $1 AND enrolment_id = $2 FOR NO KEY UPDATE`;

// Apart from the lock, or after waiting for a teacher's edit it would still see the rule before it.
const READ_RESULT = `
  SELECT result.grade, enrolment.role, activity.grading,
    result.grade IS DISTINCT FROM result.sent_grade AND result.tries = 0
      AND result.refusal IS NULL AND result.sending_until IS NULL AS "isHeldBack",
    course.accommodations AS "forCourse", enrolment.accommodations AS "forPupil",
    ${STANDING_ROUNDS_SQL} AS rounds
  FROM results result
  JOIN activities activity ON activity.id = result.activity_id
  JOIN enrolments enrolment ON enrolment.id = result.enrolment_id
  JOIN courses course ON course.id = enrolment.course_id
  WHERE result.activity_id = $1 AND result.enrolment_id = $2`;

const WRITE_STANDING = `
  UPDATE results SET rounds_finished = $3, best_time_ms = $4, best_score = $5
  WHERE activity_id = $1 AND enrolment_id = $2`;

const WRITE_STANDING_AND_GRADE = `
  WITH written AS (
    UPDATE results SET rounds_finished = $3, best_time_ms = $4, best_score = $5, grade = $6,
      refusal = NULL,
      earned_at = (
        SELECT max(played_at) FROM rounds
        WHERE activity_id = $1 AND enrolment_id = $2 AND progress > 0
      )
    WHERE activity_id = $1 AND enrolment_id = $2
  )
  SELECT FROM ${queueGradeSql('$1', '$2', { inMs: '$7', priority: '$8' })}`;

/** Works one result out afresh from its rounds, and queues a grade that changed or settled. */
export async function regrade(
  client: PoolClient,
  { activityId, enrolmentId }: ResultKey,
  { settled, priority = PRIORITY.play }: { settled: boolean; priority?: number },
): Promise<Standing | undefined> {
  const key = [activityId, enrolmentId];
  await client.query({ name: 'lock-result', text: LOCK_RESULT, values: key });
  const locked = await client.query<LockedResult>({
    name: 'read-result',
    text: READ_RESULT,
    values: key,
  });
  const result = locked.rows[0];
  if (!result) return undefined;

  const standing = standingFrom(result);
  const values = [...key, standing.roundsFinished, standing.bestTimeMs, standing.bestScore];
  await client.query(
    standing.grade === result.grade && !(settled && result.isHeldBack)
      ? { name: 'write-standing', text: WRITE_STANDING, values }
      : {
          name: 'write-grade',
          text: WRITE_STANDING_AND_GRADE,
          values: [...values, standing.grade, settled ? 0 : SETTLING_MS, priority],
        },
  );
  return standing;
}
