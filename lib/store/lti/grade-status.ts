import { getActivity } from '../activities/activities';
import { type Database, prisma } from '../database/client';
import { Prisma, type Result } from '../generated/client';
import { type Actor, requireId } from '../people/actor';
import { DELIVER_GRADE, PRIORITY, queueGradeSql } from './grade-job';

export interface GradeId {
  activityId: string;
  enrolmentId: string;
}

/** One pupil's grade, or the whole column's. */
type GradeScope = Pick<GradeId, 'activityId'> & Partial<GradeId>;

export type GradeStatus = 'none' | 'sent' | 'waiting' | 'refused';

export function gradeStatus(result: Pick<Result, 'grade' | 'sentGrade' | 'refusal'>): GradeStatus {
  if (result.grade === null) return 'none';
  if (result.grade === result.sentGrade) return 'sent';
  return result.refusal === null ? 'waiting' : 'refused';
}

/** Sends grades afresh, whatever the LMS said to them before. For admins: the caller checks. */
export async function queueGrades(
  database: Database,
  { activityId, enrolmentId }: GradeScope,
): Promise<void> {
  // To replace a whole column's waiting jobs would lock many, against the lock order.
  const queue = queueGradeSql(
    'reset.activity_id',
    'reset.enrolment_id',
    enrolmentId ? {} : { replace: false, priority: String(PRIORITY.bulk) },
  );
  await database.$executeRaw`
    WITH reset AS (
      UPDATE results SET sent_grade = NULL, refusal = NULL, delay = NULL, tries = 0
      WHERE (activity_id, enrolment_id) IN (
        SELECT activity_id, enrolment_id FROM results
        WHERE activity_id = ${activityId}::uuid AND grade IS NOT NULL
          AND enrolment_id = coalesce(${enrolmentId ?? null}::uuid, enrolment_id)
        ORDER BY enrolment_id FOR NO KEY UPDATE
      )
      RETURNING activity_id, enrolment_id
    )
    SELECT ${Prisma.raw(queue)} FROM reset`;
}

/** Resends one pupil's grade, or without a pupil every undelivered grade of the activity. */
export async function resendGrade(
  actor: Actor,
  activityId: string,
  enrolmentId?: string,
): Promise<void> {
  await getActivity(actor, activityId);
  const results = await prisma().result.findMany({
    where: {
      activityId,
      ...(enrolmentId ? { enrolmentId: requireId(enrolmentId, 'pupil') } : { sentGrade: null }),
    },
    select: { activityId: true, enrolmentId: true },
  });
  for (const result of results) await queueGrades(prisma(), result);
}

export interface UndeliveredGrades {
  activityId: string;
  lmsName: string;
  courseTitle: string | null;
  activityTitle: string;
  refused: boolean;
  /** Its plain words are under `grade.*` in the lti messages. */
  cause: string;
  count: number;
  oldestAt: Date | null;
}

/** Grades whose delivery has failed, by activity and cause. For admins: the caller checks. */
export function undeliveredGrades(): Promise<UndeliveredGrades[]> {
  return prisma().$queryRaw`
    SELECT a.id AS "activityId", l.name AS "lmsName", c.title AS "courseTitle",
      a.title AS "activityTitle", r.refusal IS NOT NULL AS refused,
      coalesce(r.refusal, r.delay) AS cause, count(*)::int AS count, min(r.earned_at) AS "oldestAt"
    FROM results r
    JOIN activities a ON a.id = r.activity_id
    JOIN enrolments e ON e.id = r.enrolment_id AND e.role = 'pupil'
    JOIN courses c ON c.id = a.course_id
    JOIN lmses l ON l.id = c.lms_id
    WHERE r.grade IS NOT NULL AND coalesce(r.refusal, r.delay) IS NOT NULL
    GROUP BY a.id, l.name, c.title, refused, cause
    ORDER BY "oldestAt" DESC LIMIT 200`;
}

/**
 * How many grades have a job with tries left, and how long the oldest has waited. Each try is a new
 * job, so a grade that has failed counts from when it was earned.
 */
export async function gradeBacklog(): Promise<{ waiting: number; oldestSeconds: number }> {
  const [backlog] = await prisma().$queryRaw<[{ waiting: number; oldestSeconds: number }]>`
    SELECT count(DISTINCT (r.activity_id, r.enrolment_id))::int AS waiting,
      coalesce(extract(epoch FROM now() - min(
        least(job.created_at, CASE WHEN r.delay IS NOT NULL THEN r.earned_at END)
      )), 0)::float AS "oldestSeconds"
    FROM graphile_worker._private_jobs job
    JOIN results r ON r.activity_id = (payload->>'activityId')::uuid
      AND r.enrolment_id = (payload->>'enrolmentId')::uuid
    JOIN graphile_worker._private_tasks task ON task.id = task_id
    WHERE identifier = ${DELIVER_GRADE} AND attempts < max_attempts`;
  return backlog;
}
