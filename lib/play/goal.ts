import type { Game } from '@/lib/games/game';
import type { Batch } from '@/lib/games/replay';
import { GOAL_UNTOUCHED, goalAfter, type GoalStanding } from '@/lib/progress/goal';
import type { ResultKey } from '@/lib/store/results/results';
import { readProgressBefore } from '@/lib/store/rounds/rounds';

/** Where a pupil stood toward the goal when their round of this number began. */
export async function readGoalBefore(key: ResultKey, number: number): Promise<GoalStanding> {
  return (await readProgressBefore(key, number)).reduce(goalAfter, GOAL_UNTOUCHED);
}

/** How many moves the round took to meet the goal, or null if this batch leaves it short. */
export function movesToGoal(
  game: Game,
  round: { state: unknown; goal: GoalStanding },
  { from, moves }: Batch,
): number | null {
  const isMet = (state: unknown): boolean =>
    goalAfter(round.goal, game.outcome(state)).met > round.goal.met;
  let { state } = round;
  for (const [index, move] of moves.entries()) {
    if (isMet(state)) return from + index;
    state = game.step(state, move).state;
  }
  return isMet(state) ? from + moves.length : null;
}
