import { neediestFirst } from '@/lib/progress/attention';
import { FEWEST_TRIES } from '@/lib/progress/evidence';
import { SWAP_GAME } from '@/lib/progress/swaps';
import type { Activity } from '../activities/activities';
import { queryIds, sql } from '../database/sql';
import { type PupilProgress, readPupilsProgress } from '../progress/report';
import { NO_FILTER } from '../progress/scope';
import type { Pupil } from './pupils';

const LARGEST_CLASS = 40;
const SHORTLISTED = 6;
/** About as many first tries, in a maze, as recent accuracy rests on. */
const LATEST_ROUNDS = 6;

/** Those of these pupils who need help with an activity, and why. The neediest come first. */
export async function readNeeds(
  courseId: string,
  activity: Activity,
  pupils: Pupil[],
): Promise<PupilProgress[]> {
  const activityId = activity.id;
  const scope = { ...NO_FILTER, courseId, activityId, enrolmentIds: pupils.map(({ id }) => id) };
  return neediestFirst(await readPupilsProgress(pupils, scope, [activity], new Date()));
}

/** Finding reasons takes a pupil's answers, so of a crowd the report takes the least accurate lately. */
export async function pupilsToLookInto(activity: Activity, pupils: Pupil[]): Promise<Pupil[]> {
  // A pupil can swap x and y and still be accurate, and that game leaves no answers to read.
  if (pupils.length <= LARGEST_CLASS || activity.game === SWAP_GAME) return pupils;
  const shortlist = await queryIds(
    sql`SELECT pupil AS id FROM unnest(${pupils.map(({ id }) => id)}::uuid[]) pupil, LATERAL (
        SELECT asked, right_first_try FROM rounds
        WHERE activity_id = ${activity.id} AND enrolment_id = pupil
        ORDER BY number DESC LIMIT ${LATEST_ROUNDS}
      ) latest
      GROUP BY pupil HAVING sum(asked) >= ${FEWEST_TRIES}
      ORDER BY sum(right_first_try)::float8 / sum(asked), pupil LIMIT ${SHORTLISTED}`,
  );
  return pupils.filter((pupil) => shortlist.includes(pupil.id));
}
