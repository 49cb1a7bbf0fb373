import type { PoolClient } from 'pg';
import { Refusal } from '@/lib/base/refusal';
import type { Picture } from '@/lib/import/types';
import { LIMITS } from '@/lib/questions/written';
import type { Actor } from '../people/actor';

const MB = 2 ** 20;
/** What one teacher may keep of each, and the code of the refusal for each excess. */
const QUOTAS = {
  sets: { count: 1000, bytes: 200 * MB, tooMany: 'manySets', tooLarge: 'setsFull' },
  drafts: { count: 50, bytes: 50 * MB, tooMany: 'manyDrafts', tooLarge: 'draftsFull' },
  pictures: { count: 20_000, bytes: 500 * MB, tooMany: 'picturesFull', tooLarge: 'picturesFull' },
};
type Kind = keyof typeof QUOTAS;

const SIZES_SQL: Record<Kind, string> = {
  sets: 'SELECT size FROM question_sets WHERE owner_id = $1',
  drafts: 'SELECT octet_length(content) AS size FROM set_drafts WHERE person_id = $1',
  pictures: 'SELECT octet_length(bytes) AS size FROM pictures WHERE uploader_id = $1',
};

/** One teacher's changes take turns, so that two cannot both take the last of the room. */
export async function lockQuota(
  client: PoolClient,
  kind: 'sets' | 'pictures',
  { personId }: Actor,
): Promise<void> {
  await client.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [
    `${kind} ${personId}`,
  ]);
}

/** Refuses if what is stored, with whatever is about to be `added`, is over the quota. */
export async function requireRoom(
  client: PoolClient,
  kind: Kind,
  { personId }: Actor,
  added = { count: 0, bytes: 0 },
): Promise<void> {
  const { rows } = await client.query<typeof added>(
    `SELECT count(*)::int, coalesce(sum(size), 0)::float8 AS bytes FROM (${SIZES_SQL[kind]}) AS kept`,
    [personId],
  );
  const { count, bytes, tooMany, tooLarge } = QUOTAS[kind];
  if ((rows[0]?.count ?? 0) + added.count > count) {
    throw new Refusal(422, tooMany, `A teacher may keep ${count} ${kind}.`);
  }
  if ((rows[0]?.bytes ?? 0) + added.bytes > bytes) {
    throw new Refusal(422, tooLarge, `A teacher may keep ${bytes / MB} MB of ${kind}.`);
  }
}

export function requireRoomForPictures(
  client: PoolClient,
  actor: Actor,
  pictures: Picture[],
): Promise<void> {
  const bytes = pictures.reduce((sum, picture) => sum + picture.bytes.length, 0);
  return requireRoom(client, 'pictures', actor, { count: pictures.length, bytes });
}

/** Measures a set that has been changed. One that has not grown passes, whatever its size. */
export async function requireRoomForSet(
  client: PoolClient,
  actor: Actor,
  setId: string,
): Promise<void> {
  const { rows } = await client.query<{ count: number; size: number; before: number }>(
    `UPDATE question_sets SET size = measured.size
     FROM question_sets AS earlier, (
       SELECT count(*)::int, coalesce(sum(octet_length(content::text)), 0)::int AS size
       FROM set_questions WHERE set_id = $1
     ) AS measured
     WHERE question_sets.id = $1 AND earlier.id = $1
     RETURNING count, measured.size, earlier.size AS before`,
    [setId],
  );
  const { count = 0, size = 0, before = 0 } = rows[0] ?? {};
  if (count === 0) throw new Refusal(422, 'noQuestions', 'A set needs a question.');
  if (count > LIMITS.questions) {
    throw new Refusal(422, 'manyQuestions', `A set holds at most ${LIMITS.questions} questions.`);
  }
  if (size <= before) return;
  if (size > LIMITS.fileBytes) {
    throw new Refusal(422, 'largeSet', `A set holds at most ${LIMITS.fileBytes / MB} MB of text.`);
  }
  await requireRoom(client, 'sets', actor);
}
