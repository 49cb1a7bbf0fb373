import { randomUUID } from 'node:crypto';
import { notFound, Refusal } from '@/lib/base/refusal';
import { questionFault, tidyQuestion } from '@/lib/questions/written';
import { prisma } from '../database/client';
import { inPgTransaction, retryLockConflicts } from '../database/transaction';
import { type Actor, requireId, requireTeaching } from '../people/actor';
import { requireUsableSet } from './access';
import { deleteDraft } from './drafts';
import { editSet } from './editing';
import { parseEach } from './parse-each';
import { lockQuota, requireRoom, requireRoomForSet } from './quotas';
import { savedQuestionSchema, type SetChange, type SetVersion } from './schemas';

/** The questions as a JSON array. */
async function checkQuestions(inputs: unknown[]): Promise<string> {
  const rows = new Map<string, string>();
  for await (const [index, { id, ...written }] of parseEach(savedQuestionSchema, inputs)) {
    const content = tidyQuestion(written);
    const fault = questionFault(content);
    if (fault) throw new Refusal(422, fault, `Question ${index + 1} cannot be played (${fault}).`);
    rows.set(id, JSON.stringify({ id, content, place: index + 1 }));
  }
  return `[${[...rows.values()].join()}]`;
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
export async function saveSet(actor: Actor, setId: string, change: SetChange): Promise<SetVersion> {
  const questions = await checkQuestions(change.changed);
  return editSet(actor, { setId, basedOn: change.basedOn }, async (client) => {
    const owned = await client.query(
      `INSERT INTO question_sets (id, owner_id, title, accents_matter, decimal_mark)
       VALUES ($1, $2, $3, $4, coalesce($5, 'point'))
       ON CONFLICT (id) DO UPDATE SET title = $3, accents_matter = $4,
         decimal_mark = coalesce($5, question_sets.decimal_mark), updated_at = now()
       WHERE question_sets.owner_id = $2`,
      [setId, actor.personId, change.title, change.accentsMatter, change.decimalMark],
    );
    if (!owned.rowCount) throw notFound('question set');
    await client.query(UPSERT_QUESTIONS_SQL, [setId, questions]).catch(explainMissingPicture);
    await client.query('DELETE FROM set_questions WHERE set_id = $1 AND id = ANY($2)', [
      setId,
      change.removed,
    ]);
    await requireRoomForSet(client, actor, setId);
    await deleteDraft(client, actor, setId);
  });
}

/** Returns the id of the copy, which belongs to the actor. */
export async function duplicateSet(actor: Actor, setId: string, title: string): Promise<string> {
  await requireUsableSet(actor, setId);
  const copyId = randomUUID();
  await inPgTransaction(async (client) => {
    await lockQuota(client, 'sets', actor);
    await client.query(
      `WITH copied AS (
         INSERT INTO question_sets (id, owner_id, title, accents_matter, decimal_mark, size)
         SELECT $2, $3, $4, accents_matter, decimal_mark, size FROM question_sets WHERE id = $1
       )
       INSERT INTO set_questions (set_id, id, position, content, picture_id)
       SELECT $2, id, position, content, picture_id FROM set_questions WHERE set_id = $1`,
      [setId, copyId, actor.personId, title],
    );
    await requireRoom(client, 'sets', actor);
  });
  return copyId;
}

/** The owner lets go of it. Activities that use it, perhaps in a colleague's course, play on. */
export async function deleteSet(actor: Actor, setId: string): Promise<void> {
  await requireTeaching(actor);
  const id = requireId(setId, 'question set');
  const [released] = await retryLockConflicts(() =>
    prisma().$transaction([
      prisma().questionSet.updateMany({
        where: { id, ownerId: actor.personId },
        data: { ownerId: null },
      }),
      prisma().questionSet.deleteMany({ where: { id, ownerId: null, activities: { none: {} } } }),
      prisma().setDraft.deleteMany({ where: { setId: id, personId: actor.personId } }),
    ]),
  );
  if (released.count === 0) throw notFound('question set');
}
