import { prisma } from '../database/client';
import type { Prisma } from '../generated/client';

/** Where a link's settings may come from. */
export interface Lineage {
  lmsId: string;
  deploymentId: string;
  /** The context ids of the courses that this one was copied from, newest first. */
  earlierContexts: string[];
}

interface Carried {
  linkedAs: string;
  linkKey?: string;
  linkTitle?: string;
}

export type Original = Prisma.LinkGetPayload<{ include: { activity: true; context: true } }>;

/**
 * Any teacher can type a link's parameters, and every pupil is sent the id. So a link reaches into
 * another course only with its key, where it was placed with one, and only if the LMS names that
 * course as this one's source or the two share a teacher. A plan with no question set holds
 * nothing private, so there the key is enough.
 */
function inOtherCourses(
  courseId: string,
  { linkedAs, linkKey }: Carried,
  { lmsId, deploymentId, earlierContexts }: Lineage,
): Prisma.LinkWhereInput {
  const teaching = { role: 'teacher', active: true } as const;
  const teachesHere = { enrolments: { some: { ...teaching, courseId } } };
  const sharesTeacher = { enrolments: { some: { ...teaching, person: teachesHere } } };
  const firstHome = { deploymentId, links: { some: { activityId: linkedAs } } };
  return {
    context: { lmsId },
    AND: [
      // The id of a copy, or of a link that was set up when it was opened, is in no real link.
      { OR: [{ linkedAs }, { linkedAs: null, resourceLinkId: null }] },
      { OR: [{ linkKey: null }, ...(linkKey ? [{ linkKey }] : [])] },
      {
        OR: [
          { context: { contextId: { in: earlierContexts } } },
          { context: { ...firstHome, course: sharesTeacher } },
          { context: firstHome, linkKey: { not: null }, activity: { setId: null } },
        ],
      },
    ],
  };
}

/**
 * The link that a new one was made from. A link and all its copies carry one id, and each may
 * have been edited, so the link's name decides among them, and after that the nearest course.
 */
export async function findOriginal(
  courseId: string,
  link: Carried,
  lineage: Lineage,
): Promise<Original | undefined> {
  const { linkedAs, linkTitle } = link;
  const { earlierContexts } = lineage;
  const candidates = await prisma().link.findMany({
    where: {
      AND: [
        { OR: [{ activityId: linkedAs }, { linkedAs }] },
        { OR: [{ courseId }, inOtherCourses(courseId, link, lineage)] },
      ],
    },
    include: { activity: true, context: true },
    orderBy: { activity: { createdAt: 'asc' } },
  });
  // An LMS names a duplicate by adding to the original's name.
  const likeness = ({ linkTitle: name }: Original): number =>
    name && linkTitle?.startsWith(name) ? name.length : 0;
  const distance = (candidate: Original): number => {
    if (candidate.courseId === courseId) return 0;
    return earlierContexts.indexOf(candidate.context.contextId) + 1 || earlierContexts.length + 1;
  };
  return candidates.sort((a, b) => likeness(b) - likeness(a) || distance(a) - distance(b))[0];
}
