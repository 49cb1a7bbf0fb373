import { readGrowth, type Week } from '../progress/growth';
import type { ProgressReport, PupilProgress } from '../progress/report';
import { type Comment, readComments } from './comments';

const WEEKS = 6;

/** All that one pupil's sheet for a parent is made from. */
export interface ParentNews {
  pupil: PupilProgress;
  weeks: Week[];
  comment: Comment;
}

/** For some of a report's pupils. */
export async function readParentNews(
  report: ProgressReport,
  pupils: PupilProgress[],
  timeZone: string,
): Promise<ParentNews[]> {
  const comments = await readComments({
    ...report.scope,
    enrolmentIds: pupils.map(({ id }) => id),
  });
  const news: ParentNews[] = [];
  // One at a time, since each may take a whole history and a connection.
  for (const pupil of pupils) {
    const own = {
      ...report,
      pupils: [pupil],
      scope: { ...report.scope, enrolmentIds: [pupil.id] },
    };
    const [weeks, comment] = [await readGrowth(own, timeZone), comments.get(pupil.id)];
    if (comment) news.push({ pupil, weeks: weeks.slice(-WEEKS), comment });
  }
  return news;
}
