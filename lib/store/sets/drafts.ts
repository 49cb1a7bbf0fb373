import type { PoolClient } from 'pg';
import { tidyText } from '@/lib/questions/written';
import { pool, prisma } from '../database/client';
import { type Actor, requireId, requireTeaching } from '../people/actor';
import { editSet } from './editing';
import { parseEach } from './parse-each';
import { requireRoom } from './quotas';
import {
  type DraftChange,
  type QuestionForm,
  questionFormSchema,
  type SetDraft,
  type SetVersion,
} from './schemas';

/** A draft without a title is known by the start of its first question. */
const NAMING_LENGTH = 40;

const KEEP_SQL = `
  INSERT INTO set_drafts (person_id, set_id, title, content, picture_ids, updated_at)
  VALUES ($1, $2, $3, $4, $5, now())
  ON CONFLICT (person_id, set_id) DO UPDATE
  SET title = $3, content = $4, picture_ids = $5, updated_at = now()`;

export async function keepDraft(
  actor: Actor,
  setId: string,
  { basedOn, ...draft }: DraftChange,
): Promise<SetVersion> {
  const changed: QuestionForm[] = [];
  for await (const [, form] of parseEach(questionFormSchema, draft.changed)) changed.push(form);
  return editSet(actor, { setId, basedOn }, async (client) => {
    await client.query(KEEP_SQL, [
      actor.personId,
      setId,
      tidyText(draft.title || (changed[0]?.prompt.slice(0, NAMING_LENGTH) ?? '')),
      JSON.stringify({ ...draft, changed }),
      changed.flatMap(({ pictureId }) => pictureId ?? []),
    ]);
    await requireRoom(client, 'drafts', actor);
  });
}

export async function readDraft(actor: Actor, setId: string): Promise<SetDraft | null> {
  await requireTeaching(actor);
  const key = { personId: actor.personId, setId: requireId(setId, 'question set') };
  const where = { personId_setId: key };
  const row = await prisma().setDraft.findUnique({ where, select: { content: true } });
  return row && (JSON.parse(row.content) as SetDraft);
}

/** In bytes, and 0 if there is none. */
export async function sizeOfDraft(actor: Actor, setId: string): Promise<number> {
  const { rows } = await pool().query<{ size: number }>(
    'SELECT octet_length(content) AS size FROM set_drafts WHERE person_id = $1 AND set_id = $2',
    [actor.personId, requireId(setId, 'question set')],
  );
  return rows[0]?.size ?? 0;
}

export function deleteDraft(client: PoolClient, actor: Actor, setId: string): Promise<unknown> {
  return client.query('DELETE FROM set_drafts WHERE person_id = $1 AND set_id = $2', [
    actor.personId,
    setId,
  ]);
}

export function discardDraft(actor: Actor, setId: string, basedOn?: string): Promise<SetVersion> {
  return editSet(actor, { setId, basedOn }, (client) => deleteDraft(client, actor, setId));
}
