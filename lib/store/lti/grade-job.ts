import type { Database } from '../database/client';
import { prepared, raw, sql } from '../database/sql';
import { shareSql } from '../jobs/shares';
import type { ResultKey } from '../results/results';

export const DELIVER_GRADE = 'deliver-grade';

/** The lower goes first, so a round that has just ended overtakes a whole column's grades. */
export const PRIORITY = { play: 0, bulk: 1 };

interface Options {
  inMs?: string;
  priority?: string;
  /** Whether it takes the place of a delivery that is waiting. */
  replace?: boolean;
}

/** SQL that queues a grade's delivery. Each string is SQL too. */
export function queueGradeSql(
  activityId: string,
  enrolmentId: string,
  { inMs = '0', priority = String(PRIORITY.play), replace = true }: Options,
): string {
  const key = `'grade:' || ${activityId}::uuid || ':' || ${enrolmentId}::uuid`;
  return `graphile_worker.add_job(
    '${DELIVER_GRADE}',
    json_build_object('activityId', ${activityId}::uuid, 'enrolmentId', ${enrolmentId}::uuid),
    job_key => ${replace ? key : 'NULL'},
    run_at => now() + ${inMs}::float8 * interval '1 ms',
    priority => ${priority}::int,
    flags => (
      SELECT ARRAY[${shareSql('grades', 'lms_id')}, ${shareSql('courseGrades', 'course_id')}]
      FROM activities JOIN courses ON courses.id = course_id WHERE activities.id = ${activityId}::uuid
    )
  )`;
}

/** Queues a grade that has changed, or hurries one whose delivery has not been tried yet. */
export async function offerGrade(
  database: Database,
  { activityId, enrolmentId }: ResultKey,
  { changed, inMs, priority }: { changed: boolean; inMs: number; priority: number },
): Promise<void> {
  const queue = queueGradeSql('offered.activity_id', 'offered.enrolment_id', {
    inMs: 'in_ms',
    priority: 'rank',
  });
  const offer = sql`
    WITH offered AS (
      UPDATE results SET refusal = NULL
      WHERE activity_id = ${activityId} AND enrolment_id = ${enrolmentId} AND (${changed} OR (
        grade IS DISTINCT FROM sent_grade AND tries = 0 AND refusal IS NULL AND sending_until IS NULL
      ))
      RETURNING activity_id, enrolment_id, ${inMs}::int AS in_ms, ${priority}::int AS rank
    )
    SELECT ${raw(queue)} FROM offered`;
  await database.$executeRaw(prepared('offer-grade', offer));
}
