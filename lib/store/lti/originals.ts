import { prisma } from '../database';
import type { Activity } from '../generated/client';

/** Where a link's settings may come from. */
export interface Lineage {
  lmsId: string;
  deploymentId: string;
  /** The context ids of the courses that this one was copied from, newest first. */
  earlierContexts: string[];
}

type Candidate = Activity & { course: { contextId: string } };

/**
 * The activity that a new link was made from. A link and all its copies carry one id, and each may
 * have been edited, so the link's name decides among them, and after that the nearest course.
 */
export async function findOriginal(
  courseId: string,
  { linkedAs, linkTitle }: { linkedAs: string; linkTitle?: string },
  { lmsId, deploymentId, earlierContexts }: Lineage,
): Promise<Activity | undefined> {
  const earlier = { contextId: { in: earlierContexts } };
  const firstHome = { deploymentId, activities: { some: { id: linkedAs } } };
  const candidates = await prisma().activity.findMany({
    where: {
      trial: false,
      course: { lmsId, OR: [{ id: courseId }, earlier, firstHome] },
      OR: [{ id: linkedAs }, { linkedAs }],
    },
    include: { course: { select: { contextId: true } } },
    orderBy: { createdAt: 'asc' },
  });
  // An LMS names a duplicate by adding to the original's name.
  const likeness = ({ linkTitle: name }: Candidate): number =>
    name && linkTitle?.startsWith(name) ? name.length : 0;
  const distance = (candidate: Candidate): number => {
    if (candidate.courseId === courseId) return 0;
    return earlierContexts.indexOf(candidate.course.contextId) + 1 || earlierContexts.length + 1;
  };
  return candidates.sort((a, b) => likeness(b) - likeness(a) || distance(a) - distance(b))[0];
}
