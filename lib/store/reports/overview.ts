import { prisma } from '../database/client';
import type { Actor } from '../people/actor';
import { pupilsInView } from '../people/scope';
import { listActivityTitles, type ListedActivity } from './downloads';
import { countExempt } from './exemptions';
import { type HeldGrade, readHeldGrades } from './held-grades';
import { listPupils } from './pupils';

interface ActivityOverview extends ListedActivity {
  /** Pupils who were given it. */
  assigned: number;
  /** Pupils who have begun a round. */
  started: number;
  /** Over the pupils who have a grade. */
  meanGrade: number | null;
}

export interface CourseOverview {
  title: string | null;
  /** The newest first. */
  activities: ActivityOverview[];
  /** False while every activity has "No grade". */
  hasGrades: boolean;
  heldGrades: HeldGrade[];
}

const GRADED = { trial: false, grading: { path: ['measure'], not: 'none' } };

export async function readOverview(actor: Actor): Promise<CourseOverview> {
  const [inView, pupils] = await Promise.all([pupilsInView(actor), listPupils(actor)]);
  const { courseId } = actor;
  const [course, activities, figures, exempt, heldGrades] = await Promise.all([
    prisma().course.findUniqueOrThrow({
      where: { id: courseId },
      select: { title: true, activities: { where: GRADED, select: { id: true }, take: 1 } },
    }),
    listActivityTitles(actor),
    prisma().result.groupBy({
      by: 'activityId',
      where: { enrolment: { ...inView, active: true } },
      _count: true,
      _avg: { grade: true },
    }),
    countExempt(pupils.map(({ id }) => id)),
    readHeldGrades(actor),
  ]);
  const withFigures = (activity: ListedActivity): ActivityOverview => {
    const own = figures.find(({ activityId }) => activityId === activity.id);
    const assigned = pupils.length - (exempt.get(activity.id) ?? 0);
    return { ...activity, assigned, started: own?._count ?? 0, meanGrade: own?._avg.grade ?? null };
  };
  return {
    title: course.title,
    activities: activities.map(withFigures).reverse(),
    hasGrades: course.activities.length > 0,
    heldGrades,
  };
}
