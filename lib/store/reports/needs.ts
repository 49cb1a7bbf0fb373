import { FEWEST_TRIES } from '@/lib/progress/attention';
import { pool } from '../database/client';
import { neediestFirst, type PupilProgress, readPupilsProgress } from '../progress/report';
import { NO_FILTER } from '../progress/scope';
import type { Pupil } from './pupils';

const LARGEST_CLASS = 40;
const SHORTLISTED = 6;
/** About as many first tries, in a maze, as recent accuracy rests on. */
const LATEST_ROUNDS = 6;

const READ_SHORTLIST = `
  SELECT pupil AS id FROM unnest($2::uuid[]) pupil, LATERAL (
    SELECT asked, right_first_try FROM rounds WHERE activity_id = $1 AND enrolment_id = pupil
    ORDER BY number DESC LIMIT ${LATEST_ROUNDS}
  ) latest
  GROUP BY pupil HAVING sum(asked) >= ${FEWEST_TRIES}
  ORDER BY sum(right_first_try)::float8 / sum(asked), pupil LIMIT ${SHORTLISTED}`;

/** Those of these pupils who need help with an activity, and why. The neediest come first. */
export async function readNeeds(
  courseId: string,
  activityId: string,
  pupils: Pupil[],
): Promise<PupilProgress[]> {
  const scope = { ...NO_FILTER, courseId, activityId, enrolmentIds: pupils.map(({ id }) => id) };
  return neediestFirst(await readPupilsProgress(pupils, scope, new Date()));
}

/** Finding reasons takes a pupil's answers, so of a crowd the report takes the least accurate lately. */
export async function pupilsToLookInto(activityId: string, pupils: Pupil[]): Promise<Pupil[]> {
  if (pupils.length <= LARGEST_CLASS) return pupils;
  const values = [activityId, pupils.map(({ id }) => id)];
  const { rows } = await pool().query<{ id: string }>(READ_SHORTLIST, values);
  return pupils.filter((pupil) => rows.some(({ id }) => id === pupil.id));
}
