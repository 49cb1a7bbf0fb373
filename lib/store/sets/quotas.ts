import { z } from 'zod';
import { Refusal } from '@/lib/base/refusal';
import { LIMITS } from '@/lib/questions/written';
import type { Database } from '../database/client';
import { queryRows, type Sql, sql } from '../database/sql';
import type { Actor } from '../people/actor';

const MB = 2 ** 20;
/** What one teacher may keep of each, and the code of the refusal for each excess. */
const QUOTAS = {
  sets: { count: 1000, bytes: 200 * MB, tooMany: 'manySets', tooLarge: 'setsFull' },
  drafts: { count: 50, bytes: 50 * MB, tooMany: 'manyDrafts', tooLarge: 'draftsFull' },
  pictures: { count: 20_000, bytes: 500 * MB, tooMany: 'picturesFull', tooLarge: 'picturesFull' },
};
type Kind = keyof typeof QUOTAS;

const usageRow = z.object({ count: z.number(), bytes: z.number() });
const NOTHING = { count: 0, bytes: 0 };

/** Adds up the rows of `sizes`, whose one column is in bytes. */
async function measure(database: Database, sizes: Sql): Promise<z.infer<typeof usageRow>> {
  const query = sql`
    SELECT count(*)::int, coalesce(sum(size), 0)::float8 AS bytes FROM (${sizes}) AS kept (size)`;
  const [usage = NOTHING] = await queryRows(usageRow, query, database);
  return usage;
}

/** One teacher's changes take turns, so that two cannot both take the last of the room. */
export async function lockQuota(
  database: Database,
  kind: 'sets' | 'pictures',
  { personId }: Actor,
): Promise<void> {
  const name = `${kind} ${personId}`;
  await database.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
}

/** Refuses if what is stored, with whatever is about to be `added`, is over the quota. */
export async function requireRoom(
  database: Database,
  kind: Kind,
  { personId }: Actor,
  added = NOTHING,
): Promise<void> {
  const sizes = {
    sets: sql`SELECT size FROM question_sets WHERE owner_id = ${personId}`,
    drafts: sql`SELECT octet_length(content) FROM set_drafts WHERE person_id = ${personId}`,
    pictures: sql`SELECT octet_length(bytes) FROM pictures WHERE uploader_id = ${personId}`,
  };
  const kept = await measure(database, sizes[kind]);
  const { count, bytes, tooMany, tooLarge } = QUOTAS[kind];
  if (kept.count + added.count > count) {
    throw new Refusal(422, tooMany, `A teacher may keep ${count} ${kind}.`);
  }
  if (kept.bytes + added.bytes > bytes) {
    throw new Refusal(422, tooLarge, `A teacher may keep ${bytes / MB} MB of ${kind}.`);
  }
}

/** Measures a set that has been changed. One that has not grown passes, whatever its size. */
export async function requireRoomForSet(
  database: Database,
  actor: Actor,
  setId: string,
): Promise<void> {
  const sizes = sql`SELECT octet_length(content::text) FROM set_questions WHERE set_id = ${setId}`;
  const { count, bytes: size } = await measure(database, sizes);
  if (count === 0) throw new Refusal(422, 'noQuestions', 'A set needs a question.');
  if (count > LIMITS.questions) {
    throw new Refusal(422, 'manyQuestions', `A set holds at most ${LIMITS.questions} questions.`);
  }
  const before = await database.questionSet.findUniqueOrThrow({ where: { id: setId } });
  await database.questionSet.update({ where: { id: setId }, data: { size } });
  if (size <= before.size) return;
  if (size > LIMITS.fileBytes) {
    throw new Refusal(422, 'largeSet', `A set holds at most ${LIMITS.fileBytes / MB} MB of text.`);
  }
  await requireRoom(database, 'sets', actor);
}
