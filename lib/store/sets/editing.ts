import { z } from 'zod';
import { isRefusal } from '@/lib/base/refusal';
import { requireUnchanged, versionOf } from '@/lib/base/versions';
import { type Database, prisma } from '../database/client';
import { queryRows, type Sql, sql } from '../database/sql';
import { inTransaction } from '../database/transaction';
import { type Actor, requireEditing, requireId } from '../people/actor';
import { lockQuota } from './quotas';
import type { SetVersion } from './schemas';

/** What an editor is filled from, the teacher's own set and their draft of it, each as a digest. */
const storedRow = z.object({ set: z.string().nullable(), draft: z.string().nullable() });
type Stored = z.infer<typeof storedRow>;

const digest = (text: Sql): Sql => sql`encode(sha256(convert_to((${text}), 'UTF8')), 'hex')`;

/** A large set takes long to digest, so whoever has left it alone passes what is `known` of it. */
async function readStored(
  database: Database,
  { personId }: Actor,
  setId: string,
  known?: Stored,
): Promise<Stored> {
  const id = requireId(setId, 'question set');
  const set = digest(sql`
    SELECT (to_jsonb(own) - 'updated_at')::text || coalesce((
      SELECT string_agg(id || content::text, '' ORDER BY position)
      FROM set_questions WHERE set_id = own.id
    ), '') FROM question_sets AS own WHERE id = ${id} AND owner_id = ${personId}`);
  const draft = digest(sql`
    SELECT content FROM set_drafts WHERE set_id = ${id} AND person_id = ${personId}`);
  const query = sql`SELECT ${known ? known.set : set}::text AS set, ${draft} AS draft`;
  const [stored = { set: null, draft: null }] = await queryRows(storedRow, query, database);
  return stored;
}

const describe = (stored: Stored): SetVersion => ({
  version: versionOf(stored),
  isSaved: stored.set !== null,
});

export async function readSetVersion(actor: Actor, setId: string): Promise<SetVersion> {
  await requireEditing(actor);
  return describe(await readStored(prisma(), actor, setId));
}

/** Changes a set or its draft, unless another tab has changed either since `basedOn`. */
export async function editSet(
  actor: Actor,
  { setId, basedOn, part }: { setId: string; basedOn?: string; part: 'set' | 'draft' },
  change: (database: Database) => Promise<unknown>,
): Promise<SetVersion> {
  await requireEditing(actor);
  return inTransaction(async (database) => {
    // Only its owner changes a set, and a new one has no row to lock.
    await lockQuota(database, 'sets', actor);
    const stored = await readStored(database, actor, setId);
    await change(database).catch((error: unknown) => {
      // The other tab's change may be the very reason why this one makes no sense.
      if (isRefusal(error)) requireUnchanged({ stored, wanted: null, basedOn });
      throw error;
    });
    const wanted = await readStored(database, actor, setId, part === 'draft' ? stored : undefined);
    requireUnchanged({ stored, wanted, basedOn });
    return describe(wanted);
  });
}
