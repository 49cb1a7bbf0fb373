import type { Database } from '../database/client';
import { sql } from '../database/sql';
import { PRIORITY, queueGradesSql } from './grade-job';

/** Tries at once every grade that an LMS's registration may have held up. Delivered ones stay. */
export async function retryWaitingGrades(database: Database, lmsId: string): Promise<void> {
  const waiting = sql`
    UPDATE deliveries SET refusal = NULL, tries = 0 WHERE (activity_id, enrolment_id) IN (
      SELECT activity_id, enrolment_id FROM deliveries
      JOIN enrolments ON id = enrolment_id JOIN contexts USING (course_id)
      WHERE lms_id = ${lmsId}::uuid AND (delay IS NOT NULL OR refusal = 'blocked-address')
      ORDER BY activity_id, enrolment_id FOR NO KEY UPDATE OF deliveries
    )
    RETURNING activity_id, enrolment_id`;
  await database.$executeRaw(queueGradesSql(waiting, { replace: false, priority: PRIORITY.bulk }));
}
