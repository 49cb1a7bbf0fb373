import { prisma } from '../database/client';
import { type Actor, requireTeaching } from '../people/actor';
import { listActivityTitles, type ListedActivity } from './downloads';
import { type HeldGrade, readHeldGrades } from './held-grades';
import { classOf } from './pupils';

interface ActivityOverview extends ListedActivity {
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

export async function readOverview(actor: Actor): Promise<CourseOverview> {
  await requireTeaching(actor);
  const { courseId } = actor;
  const [{ title }, activities, figures, heldGrades] = await Promise.all([
    prisma().course.findUniqueOrThrow({ where: { id: courseId }, select: { title: true } }),
    listActivityTitles(actor),
    prisma().result.groupBy({
      by: 'activityId',
      where: { enrolment: classOf(courseId) },
      _count: true,
      _avg: { grade: true },
    }),
    readHeldGrades(courseId),
  ]);
  const withFigures = (activity: ListedActivity): ActivityOverview => {
    const own = figures.find(({ activityId }) => activityId === activity.id);
    return { ...activity, started: own?._count ?? 0, meanGrade: own?._avg.grade ?? null };
  };
  return { title, activities: activities.map(withFigures).reverse(), heldGrades };
}
