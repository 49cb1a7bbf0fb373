import { shareSql } from '../jobs/shares';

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
