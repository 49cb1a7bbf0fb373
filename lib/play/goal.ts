import type { Game, Outcome } from '@/lib/games/game';
import type { Batch } from '@/lib/games/replay';
import { GOAL_UNTOUCHED, goalAfter, type GoalStanding } from '@/lib/progress/goal';
import type { ResultKey } from '@/lib/store/results/results';
import { readProgressBefore } from '@/lib/store/rounds/rounds';

/** Where a pupil stood toward the goal when their round of this number began. */
export async function readGoalBefore(key: ResultKey, number: number): Promise<GoalStanding> {
  return (await readProgressBefore(key, number)).reduce(goalAfter, GOAL_UNTOUCHED);
}

/** How many moves the round took to meet the goal, and its outcome then. Null if it is still short. */
export function whereGoalIsMet(
  game: Game,
  round: { state: unknown; goal: GoalStanding },
  { from, moves }: Batch,
): { moves: number; outcome: Outcome } | null {
  let { state } = round;
  for (let played = 0; ; played++) {
    const outcome = game.outcome(state);
    if (goalAfter(round.goal, outcome).met > round.goal.met)
      return { moves: from + played, outcome };
    const move = moves[played];
    if (!move) return null;
    state = game.step(state, move).state;
  }
}
