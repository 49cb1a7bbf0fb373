import {
  type Absence,
  absenceOf,
  needOf,
  type Reason,
  reasonsToHelp,
} from '@/lib/progress/attention';
import { type Mastery, masteryOf } from '@/lib/progress/fact-map';
import { median } from '@/lib/progress/lists';
import type { Limits } from '@/lib/progress/mastery';
import { minuteOf } from '@/lib/progress/tries';
import type { Fact } from '@/lib/questions/question';
import type { Activity } from '../activities';
import type { Actor } from '../actor';
import { notFound } from '../refusal';
import { getPupil, listPupils, type Pupil } from '../reports/pupils';
import { readHistories } from './histories';
import { type PupilWork, readRecentWork } from './recent-work';
import { assignedFacts, type Filter, readActivities, type Scope } from './scope';

export interface PupilProgress extends Pupil {
  limits: Limits;
  mastery: Mastery;
  recent: PupilWork;
  reasons: Reason[];
  need: number;
  absence: Absence | null;
}

export interface ProgressReport {
  scope: Scope;
  /** Now, or the last moment of the chosen days if that is earlier. */
  asOf: Date;
  /** All of the course's, whatever the filter. */
  activities: Activity[];
  assigned: Fact[];
  pupils: PupilProgress[];
}

/** When the middle pupil last played. Too small a class has no middle, so there it is now. */
function classMinuteOf(work: PupilWork[], asOf: Date): number | null {
  const minutes = work.flatMap(({ lastPractised }) =>
    lastPractised ? minuteOf(lastPractised) : [],
  );
  return minutes.length < 3 ? minuteOf(asOf) : median(minutes);
}

/** Where each of these pupils stands. `asOf` is the moment from which "recent" looks back. */
export async function readPupilsProgress(
  listed: Pupil[],
  scope: Scope,
  asOf: Date,
): Promise<PupilProgress[]> {
  const [histories, work] = await Promise.all([readHistories(scope), readRecentWork(scope, asOf)]);
  const historyById = new Map(histories.map((history) => [history.id, history]));
  const workById = new Map(work.map((recent) => [recent.id, recent]));
  // Whoever finished one activity early has not gone away.
  const classMinute = scope.activityId === null ? classMinuteOf(work, asOf) : null;

  return listed.flatMap(({ id, name }): PupilProgress[] => {
    const [history, recent] = [historyById.get(id), workById.get(id)];
    if (!history || !recent) return [];
    const { limits } = history;
    const mastery = masteryOf(history.histories, limits);
    const reasons = reasonsToHelp(mastery, recent, minuteOf(asOf));
    const lastMinute = recent.lastPractised && minuteOf(recent.lastPractised);
    const absence = absenceOf(lastMinute, classMinute);
    return [{ id, name, limits, mastery, recent, reasons, need: needOf(reasons, recent), absence }];
  });
}

export function neediestFirst(pupils: PupilProgress[]): PupilProgress[] {
  return pupils.filter(({ need }) => need > 0).sort((first, second) => second.need - first.need);
}

/** For the class, or for one pupil. */
export async function readProgress(
  actor: Actor,
  filter: Filter,
  pupilId?: string,
): Promise<ProgressReport> {
  const listed = pupilId === undefined ? await listPupils(actor) : [await getPupil(actor, pupilId)];
  const activities = await readActivities(actor.courseId);
  const chosen = activities.filter(({ id }) => id === (filter.activityId ?? id));
  if (filter.activityId !== null && chosen.length === 0) throw notFound('activity');

  const scope = { ...filter, courseId: actor.courseId, enrolmentIds: listed.map(({ id }) => id) };
  const asOf = new Date(Math.min(Date.now(), (filter.until?.getTime() ?? Infinity) - 1));
  const pupils = await readPupilsProgress(listed, scope, asOf);
  return { scope, asOf, activities, assigned: assignedFacts(chosen), pupils };
}
