import { LRUCache } from 'lru-cache';
import { gameById } from '@/lib/games/registry';
import { GOAL_UNTOUCHED, type GoalStanding } from '@/lib/progress/goal';
import type { Actor } from '@/lib/store/people/actor';
import { getOwnRound, type OwnRound } from '@/lib/store/rounds/rounds';
import type { DayInPlay } from './day-in-play';
import { readGoalBefore } from './goal';

/** A round as it stood after `moveCount` moves. */
export interface RoundInPlay extends OwnRound {
  /** Before this round. It matters only where play goes on after the goal. */
  goal: GoalStanding;
  /** In daily practice, once a save has read it. */
  day?: DayInPlay;
}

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
  const round = await getOwnRound(actor, id);
  const carriesGoal = !round.isDaily && gameById(round.game).playsOnAfterGoal;
  const goal = carriesGoal ? await readGoalBefore(round, round.number) : GOAL_UNTOUCHED;
  return { ...round, goal };
}
