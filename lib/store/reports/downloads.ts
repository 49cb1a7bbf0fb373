import { getActivity } from '../activities/activities';
import { prisma } from '../database/client';
import { type Actor, requireTeaching } from '../people/actor';
import type { DateRange } from './date-range';
import { listPupils, type Pupil } from './pupils';

export interface ListedActivity {
  id: string;
  title: string;
  game: string;
}

/** What one download covers. Only `openDownload` makes one, after checking access. */
export interface Download {
  activities: ListedActivity[];
  pupils: (Pupil & { sub: string })[];
  range: DateRange;
}

/** Some rows of one activity, in the order of the download's pupils. */
export interface Batch<Row> {
  activity: ListedActivity;
  /** `pupil` is an index into the download's pupils. */
  rows: (Row & { pupil: number })[];
}

export async function listActivityTitles(actor: Actor): Promise<ListedActivity[]> {
  await requireTeaching(actor);
  return prisma().activity.findMany({
    where: { courseId: actor.courseId, trial: false },
    select: { id: true, title: true, game: true },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
}

export async function openDownload(
  actor: Actor,
  activityId: string | undefined,
  range: DateRange,
): Promise<Download> {
  const [activities, pupils] = await Promise.all([
    activityId ? Promise.all([getActivity(actor, activityId)]) : listActivityTitles(actor),
    listPupils(actor, activityId),
  ]);
  return { activities, pupils, range };
}
