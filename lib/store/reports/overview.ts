import { pool, prisma } from '../database/client';
import { type Actor, requireTeaching } from '../people/actor';
import { type HeldGrade, readHeldGrades } from './held-grades';
import { CLASS_SQL } from './pupils';

interface ActivityOverview {
  id: string;
  title: string;
  game: string;
  /** Pupils who have begun a round. */
  started: number;
  /** Over the pupils who have a grade. */
  meanGrade: number | null;
}

export interface CourseOverview {
  title: string | null;
  /** The newest first. */
  activities: ActivityOverview[];
  heldGrades: HeldGrade[];
}

const ACTIVITIES = `
  SELECT activity.id, activity.title, activity.game, count(result.enrolment_id)::int AS started,
    avg(result.grade) AS "meanGrade"
  FROM activities activity
  LEFT JOIN (results result JOIN (${CLASS_SQL}) pupil ON pupil.id = result.enrolment_id)
    ON result.activity_id = activity.id
  WHERE activity.course_id = $1 AND NOT activity.trial
  GROUP BY activity.id ORDER BY activity.created_at DESC`;

export async function readOverview(actor: Actor): Promise<CourseOverview> {
  await requireTeaching(actor);
  const [{ title }, { rows }, heldGrades] = await Promise.all([
    prisma().course.findUniqueOrThrow({ where: { id: actor.courseId }, select: { title: true } }),
    pool().query<ActivityOverview>(ACTIVITIES, [actor.courseId]),
    readHeldGrades(actor.courseId),
  ]);
  return { title, activities: rows, heldGrades };
}
