import type { PoolClient } from 'pg';
import { notFound } from '@/lib/base/refusal';
import { requireUnchanged, versionOf } from '@/lib/base/versions';
import { NO_ACCOMMODATIONS } from '@/lib/progress/accommodations';
import type { Settings } from '@/lib/progress/setting-choices';
import { prisma } from '../database/client';
import { inPgTransaction } from '../database/transaction';
import { type Actor, requireTeaching } from '../people/actor';
import { regradeWithin, waitForRegrade } from '../results/regrading';
import { byName, getPupil, type Pupil } from './pupils';

export interface CourseSettings {
  forClass: Settings;
  classVersion: string;
  pupils: (Pupil & { own: Partial<Settings>; version: string })[];
}

interface Columns {
  accommodations: unknown;
  fluentWithinMs: number | null;
}

const COLUMNS = { accommodations: true, fluentWithinMs: true };

const ownSettings = ({ accommodations, fluentWithinMs }: Columns): Partial<Settings> => ({
  ...(accommodations as Partial<Settings>),
  ...(fluentWithinMs !== null && { fluentWithinMs }),
});

const classSettings = (columns: Columns): Settings =>
  ({ ...NO_ACCOMMODATIONS, ...ownSettings(columns) }) as Settings;

export async function readSettings(actor: Actor): Promise<CourseSettings> {
  await requireTeaching(actor);
  const course = await prisma().course.findUniqueOrThrow({
    where: { id: actor.courseId },
    select: {
      ...COLUMNS,
      enrolments: {
        where: { role: 'pupil', active: true },
        select: { ...COLUMNS, id: true, person: { select: { name: true } } },
      },
    },
  });
  const pupils = course.enrolments.map(({ id, person, ...columns }) => {
    const own = ownSettings(columns);
    return { id, name: person.name, own, version: versionOf(own) };
  });
  const forClass = classSettings(course);
  return { forClass, classVersion: versionOf(forClass), pupils: pupils.sort(byName) };
}

interface Scope {
  courseId: string;
  enrolmentId?: string;
}

/** Extra time can change only the grades that have a time limit. */
async function regradeTimed(client: PoolClient, scope: Scope): Promise<void> {
  const { rows } = await client.query<{ id: string }>(
    `SELECT id FROM activities WHERE course_id = $1 AND grading->>'measure' = 'speed' ORDER BY id`,
    [scope.courseId],
  );
  for (const { id } of rows) await regradeWithin(client, { ...scope, activityId: id });
}

async function save(scope: Scope, wanted: Partial<Settings>, basedOn?: string): Promise<void> {
  const { table, id, read } = scope.enrolmentId
    ? { table: 'enrolments', id: scope.enrolmentId, read: ownSettings }
    : { table: 'courses', id: scope.courseId, read: classSettings };
  const { fluentWithinMs, ...accommodations } = wanted;
  const isRegrading = await inPgTransaction(async (client) => {
    const { rows } = await client.query<Columns>(
      `SELECT accommodations, fluent_within_ms AS "fluentWithinMs" FROM ${table}
       WHERE id = $1 FOR NO KEY UPDATE`,
      [id],
    );
    if (!rows[0]) throw notFound('pupil');
    const stored = read(rows[0]);
    requireUnchanged({ stored, wanted, basedOn });
    await client.query(
      `UPDATE ${table} SET fluent_within_ms = $2, accommodations = $3 WHERE id = $1`,
      [id, fluentWithinMs, accommodations],
    );
    if (stored.timeFactor === wanted.timeFactor) return false;
    await regradeTimed(client, scope);
    return true;
  });
  if (isRegrading) await waitForRegrade(scope.courseId);
}

export async function saveClassSettings(
  actor: Actor,
  settings: Settings,
  basedOn?: string,
): Promise<void> {
  await requireTeaching(actor);
  await save({ courseId: actor.courseId }, settings, basedOn);
}

/** Replaces the pupil's own settings. Those left out follow the class. */
export async function savePupilSettings(
  actor: Actor,
  enrolmentId: string,
  settings: Partial<Settings>,
  basedOn?: string,
): Promise<void> {
  await getPupil(actor, enrolmentId);
  await save({ courseId: actor.courseId, enrolmentId }, settings, basedOn);
}
