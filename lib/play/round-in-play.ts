import { LRUCache } from 'lru-cache';
import { notFound } from '@/lib/base/refusal';
import { gameById } from '@/lib/games/registry';
import { GOAL_UNTOUCHED, type GoalStanding } from '@/lib/progress/goal';
import { pool } from '@/lib/store/database/client';
import { type Actor, requireId } from '@/lib/store/people/actor';
import { readGoalBefore } from './goal';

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
  finished: boolean;
  /** Before this round. It matters only where play goes on after the goal. */
  goal: GoalStanding;
  /** The moves that this round took to meet the goal, once it has. */
  gradedMoves: number | null;
}

type StoredRound = Omit<RoundInPlay, 'goal'> & { number: number };

const READ_ROUND = `
  SELECT id, activity_id AS "activityId", enrolment_id AS "enrolmentId", game, state,
    rules_version AS "rulesVersion", move_count AS "moveCount", elapsed_ms AS "elapsedMs",
    number, finished_at IS NOT NULL AS finished, graded_moves AS "gradedMoves"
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
  const { rows } = await pool().query<StoredRound>({
    name: 'read-round',
    text: READ_ROUND,
    values,
  });
  const [round] = rows;
  if (!round) throw notFound('round');
  const { playsOnAfterGoal } = gameById(round.game);
  const goal = playsOnAfterGoal ? await readGoalBefore(round, round.number) : GOAL_UNTOUCHED;
  return { ...round, goal };
}
