import type { Pool, PoolClient } from 'pg';
import { isRefusal } from '@/lib/base/refusal';
import { requireUnchanged, versionOf } from '@/lib/base/versions';
import { pool } from '../database/client';
import { inPgTransaction } from '../database/transaction';
import { type Actor, requireId, requireTeaching } from '../people/actor';
import { lockQuota } from './quotas';
import type { SetVersion } from './schemas';

/** What an editor is filled from, the teacher's own set and their draft of it, each as a digest. */
interface Stored {
  set: string | null;
  draft: string | null;
}

const STORED_SQL = `
  SELECT (
    SELECT encode(sha256(convert_to((to_jsonb(own) - 'updated_at')::text || coalesce((
      SELECT string_agg(id || content::text, '' ORDER BY position)
      FROM set_questions WHERE set_id = own.id
    ), ''), 'UTF8')), 'hex')
    FROM question_sets AS own WHERE id = $1 AND owner_id = $2
  ) AS set, (
    SELECT encode(sha256(convert_to(content, 'UTF8')), 'hex')
    FROM set_drafts WHERE set_id = $1 AND person_id = $2
  ) AS draft`;

async function readStored(client: Pool | PoolClient, actor: Actor, setId: string): Promise<Stored> {
  const { rows } = await client.query<Stored>(STORED_SQL, [
    requireId(setId, 'question set'),
    actor.personId,
  ]);
  return rows[0] ?? { set: null, draft: null };
}

const describe = (stored: Stored): SetVersion => ({
  version: versionOf(stored),
  isSaved: stored.set !== null,
});

export async function readSetVersion(actor: Actor, setId: string): Promise<SetVersion> {
  await requireTeaching(actor);
  return describe(await readStored(pool(), actor, setId));
}

/** Changes a set or its draft, unless another tab has changed either since `basedOn`. */
export async function editSet(
  actor: Actor,
  { setId, basedOn }: { setId: string; basedOn?: string },
  change: (client: PoolClient) => Promise<unknown>,
): Promise<SetVersion> {
  await requireTeaching(actor);
  return inPgTransaction(async (client) => {
    // Only its owner changes a set, and a new one has no row to lock.
    await lockQuota(client, 'sets', actor);
    const stored = await readStored(client, actor, setId);
    await change(client).catch((error: unknown) => {
      // The other tab's change may be the very reason why this one makes no sense.
      if (isRefusal(error)) requireUnchanged({ stored, wanted: null, basedOn });
      throw error;
    });
    const wanted = await readStored(client, actor, setId);
    requireUnchanged({ stored, wanted, basedOn });
    return describe(wanted);
  });
}
