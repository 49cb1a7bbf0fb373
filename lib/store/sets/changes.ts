import { randomUUID } from 'node:crypto';
import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { PoolClient } from 'pg';
import { savedQuestionSchema, type SetChange } from '@/lib/questions/set-protocol';
import { LIMITS, questionFault, tidyQuestion } from '@/lib/questions/written';
import { type Actor, requireId, requireTeaching } from '../actor';
import { prisma } from '../database';
import { notFound, parseOrRefuse, Refusal } from '../refusal';
import { inTransaction } from '../transaction';
import { requireUsableSet } from './access';

const MAX_SETS = 1000;
const QUESTIONS_BETWEEN_YIELDS = 200;

/** The questions as a JSON array. Pupils' moves are served in between, however long the list. */
async function checkQuestions(inputs: unknown[]): Promise<string> {
  const rows = new Map<string, string>();
  for (const [index, input] of inputs.entries()) {
    if (index % QUESTIONS_BETWEEN_YIELDS === 0) await yieldToOthers();
    const { id, ...written } = parseOrRefuse(savedQuestionSchema, input);
    const content = tidyQuestion(written);
    const fault = questionFault(content);
    if (fault) throw new Refusal(422, fault, `Question ${index + 1} cannot be played (${fault}).`);
    rows.set(id, JSON.stringify({ id, content, place: index + 1 }));
  }
  return `[${[...rows.values()].join()}]`;
}

async function requireRoom(client: PoolClient, actor: Actor): Promise<void> {
  const { rowCount } = await client.query(
    'SELECT FROM question_sets WHERE owner_id = $1 OFFSET $2 LIMIT 1',
    [actor.personId, MAX_SETS],
  );
  if (rowCount) throw new Refusal(422, 'manySets', `A teacher may keep ${MAX_SETS} sets.`);
}

const UPSERT_QUESTIONS_SQL = `
  INSERT INTO set_questions (set_id, id, position, content, picture_id)
  SELECT $1, id, place + (SELECT coalesce(max(position), 0) FROM set_questions WHERE set_id = $1),
    content, (content ->> 'pictureId')::uuid
  FROM jsonb_to_recordset($2) AS given (id uuid, place int, content jsonb)
  ON CONFLICT (set_id, id) DO UPDATE SET content = excluded.content, picture_id = excluded.picture_id`;

function explainMissingPicture(error: unknown): never {
  const isForeignKey = error instanceof Error && 'code' in error && error.code === '23503';
  if (!isForeignKey) throw error;
  throw new Refusal(422, 'lostPicture', 'A picture is no longer on the server. Add it again.');
}

/** Makes the set if the id is new, so a resent request changes nothing more. */
export async function saveSet(actor: Actor, setId: string, change: SetChange): Promise<void> {
  await requireTeaching(actor);
  requireId(setId, 'question set');
  const questions = await checkQuestions(change.changed);
  await inTransaction(async (client) => {
    const owned = await client.query(
      `INSERT INTO question_sets (id, owner_id, title, accents_matter) VALUES ($1, $2, $3, $4)
       ON CONFLICT (id) DO UPDATE SET title = $3, accents_matter = $4, updated_at = now()
       WHERE question_sets.owner_id = $2`,
      [setId, actor.personId, change.title, change.accentsMatter],
    );
    if (!owned.rowCount) throw notFound('question set');
    await requireRoom(client, actor);
    await client.query(UPSERT_QUESTIONS_SQL, [setId, questions]).catch(explainMissingPicture);
    await client.query('DELETE FROM set_questions WHERE set_id = $1 AND id = ANY($2)', [
      setId,
      change.removed,
    ]);
    const { rows } = await client.query<{ count: number }>(
      'SELECT count(*)::int FROM set_questions WHERE set_id = $1',
      [setId],
    );
    const count = rows[0]?.count ?? 0;
    if (count === 0) throw new Refusal(422, 'noQuestions', 'A set needs a question.');
    if (count > LIMITS.questions) {
      throw new Refusal(422, 'manyQuestions', `A set holds at most ${LIMITS.questions} questions.`);
    }
    await client.query('DELETE FROM set_drafts WHERE person_id = $1 AND set_id = $2', [
      actor.personId,
      setId,
    ]);
  });
}

/** Returns the id of the copy, which belongs to the actor. */
export async function duplicateSet(actor: Actor, setId: string, title: string): Promise<string> {
  await requireUsableSet(actor, setId);
  const copyId = randomUUID();
  await inTransaction(async (client) => {
    await client.query(
      `WITH copied AS (
         INSERT INTO question_sets (id, owner_id, title, accents_matter)
         SELECT $2, $3, $4, accents_matter FROM question_sets WHERE id = $1
       )
       INSERT INTO set_questions (set_id, id, position, content, picture_id)
       SELECT $2, id, position, content, picture_id FROM set_questions WHERE set_id = $1`,
      [setId, copyId, actor.personId, title],
    );
    await requireRoom(client, actor);
  });
  return copyId;
}

/** The owner lets go of it. Activities that use it, perhaps in a colleague's course, play on. */
export async function deleteSet(actor: Actor, setId: string): Promise<void> {
  await requireTeaching(actor);
  const id = requireId(setId, 'question set');
  const [released] = await prisma().$transaction([
    prisma().questionSet.updateMany({
      where: { id, ownerId: actor.personId },
      data: { ownerId: null },
    }),
    prisma().questionSet.deleteMany({ where: { id, ownerId: null, activities: { none: {} } } }),
    prisma().setDraft.deleteMany({ where: { setId: id, personId: actor.personId } }),
  ]);
  if (released.count === 0) throw notFound('question set');
}
