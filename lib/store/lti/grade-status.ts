import { getActivity } from '../activities';
import { type Actor, requireId } from '../actor';
import { prisma } from '../database';
import { Prisma, type Result } from '../generated/client';
import { queueGradeSql } from './grade-job';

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
  database: Prisma.TransactionClient,
  { activityId, enrolmentId }: GradeScope,
): Promise<void> {
  await database.$executeRaw`
    WITH reset AS (
      UPDATE results SET sent_grade = NULL, refusal = NULL, delay = NULL, tries = 0
      WHERE activity_id = ${activityId}::uuid AND grade IS NOT NULL
        AND enrolment_id = coalesce(${enrolmentId ?? null}::uuid, enrolment_id)
      RETURNING activity_id, enrolment_id
    )
    SELECT ${Prisma.raw(queueGradeSql('activity_id', 'enrolment_id'))} FROM reset`;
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
