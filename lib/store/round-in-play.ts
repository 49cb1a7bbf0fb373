import { LRUCache } from 'lru-cache';
import { type Actor, requireId } from './actor';
import { pool } from './database';
import { notFound } from './refusal';

/** A round as it stood after `moveCount` moves. */
export interface RoundInPlay {
  id: string;
  activityId: string;
  enrolmentId: string;
  game: string;
  rulesVersion: number;
  state: unknown;
  moveCount: number;
  elapsedMs: number;
}

const READ_ROUND = `
  SELECT id, activity_id AS "activityId", enrolment_id AS "enrolmentId", game, state,
    rules_version AS "rulesVersion", move_count AS "moveCount", elapsed_ms AS "elapsedMs"
  FROM rounds WHERE id = $1 AND enrolment_id = $2`;

// Spares most batches a read. An entry that another process has overtaken does no harm, because a
// save names the move that it follows and Postgres refuses any other.
const lastSeen = new LRUCache<string, RoundInPlay>({ max: 3000, ttl: 60_000 });

export function rememberRound(round: RoundInPlay): void {
  lastSeen.set(round.id, round);
}

/** The actor's round, to go on from move `from`. What is remembered serves once. */
export async function takeRound(actor: Actor, id: string, from: number): Promise<RoundInPlay> {
  const known = lastSeen.get(id);
  lastSeen.delete(id);
  if (known?.enrolmentId === actor.enrolmentId && known.moveCount === from) return known;
  const values = [requireId(id, 'round'), actor.enrolmentId];
  const { rows } = await pool().query<RoundInPlay>({
    name: 'read-round',
    text: READ_ROUND,
    values,
  });
  if (!rows[0]) throw notFound('round');
  return rows[0];
}
