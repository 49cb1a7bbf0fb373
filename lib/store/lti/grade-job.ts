export const DELIVER_GRADE = 'deliver-grade';

/** SQL that queues a grade's delivery, in place of any that is waiting. Each argument is SQL too. */
export const queueGradeSql = (activityId: string, enrolmentId: string, inMs = '0'): string => `
  graphile_worker.add_job(
    '${DELIVER_GRADE}',
    json_build_object('activityId', ${activityId}::uuid, 'enrolmentId', ${enrolmentId}::uuid),
    job_key => 'grade:' || ${activityId}::uuid || ':' || ${enrolmentId}::uuid,
    run_at => now() + ${inMs}::float8 * interval '1 ms'
  )`;
