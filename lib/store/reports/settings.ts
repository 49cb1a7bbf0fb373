import type { PoolClient } from 'pg';
import { accommodationsFor } from '@/lib/progress/accommodations';
import type { Settings } from '@/lib/progress/setting-choices';
import { type Actor, requireTeaching } from '../actor';
import { prisma } from '../database';
import { regradeWithin } from '../results';
import { inTransaction } from '../transaction';
import { byName, getPupil, type Pupil } from './pupils';

export interface CourseSettings {
  forClass: Settings;
  pupils: (Pupil & { own: Partial<Settings> })[];
}

const STORED = { accommodations: true, fluentWithinMs: true };

export async function readSettings(actor: Actor): Promise<CourseSettings> {
  await requireTeaching(actor);
  const course = await prisma().course.findUniqueOrThrow({
    where: { id: actor.courseId },
    select: {
      ...STORED,
      enrolments: {
        where: { role: 'pupil', active: true },
        select: { ...STORED, id: true, person: { select: { name: true } } },
      },
    },
  });
  const pupils = course.enrolments.map(({ id, person, accommodations, fluentWithinMs }) => ({
    id,
    name: person.name,
    own: {
      ...(accommodations as Partial<Settings>),
      ...(fluentWithinMs !== null && { fluentWithinMs }),
    },
  }));
  const forClass = {
    ...accommodationsFor(course.accommodations as Partial<Settings>, {}),
    fluentWithinMs: course.fluentWithinMs,
  };
  return { forClass, pupils: pupils.sort(byName) };
}

/** Extra time can change only the grades that have a time limit. */
async function regradeTimed(
  client: PoolClient,
  scope: { courseId: string; enrolmentId?: string },
): Promise<void> {
  const { rows } = await client.query<{ id: string }>(
    `SELECT id FROM activities WHERE course_id = $1 AND grading->>'measure' = 'speed' ORDER BY id`,
    [scope.courseId],
  );
  for (const { id } of rows) await regradeWithin(client, { ...scope, activityId: id });
}

export async function saveClassSettings(actor: Actor, settings: Settings): Promise<void> {
  await requireTeaching(actor);
  const { fluentWithinMs, ...accommodations } = settings;
  await inTransaction(async (client) => {
    await client.query(
      'UPDATE courses SET fluent_within_ms = $2, accommodations = $3 WHERE id = $1',
      [actor.courseId, fluentWithinMs, accommodations],
    );
    await regradeTimed(client, { courseId: actor.courseId });
  });
}

/** Replaces the pupil's own settings. Those left out follow the class. */
export async function savePupilSettings(
  actor: Actor,
  enrolmentId: string,
  { fluentWithinMs, ...accommodations }: Partial<Settings>,
): Promise<void> {
  await getPupil(actor, enrolmentId);
  await inTransaction(async (client) => {
    await client.query(
      'UPDATE enrolments SET fluent_within_ms = $2, accommodations = $3 WHERE id = $1',
      [enrolmentId, fluentWithinMs, accommodations],
    );
    await regradeTimed(client, { courseId: actor.courseId, enrolmentId });
  });
}
