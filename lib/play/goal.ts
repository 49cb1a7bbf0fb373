import type { PoolClient } from 'pg';
import type { Game } from '@/lib/games/game';
import {
  GOAL_UNTOUCHED,
  goalAfter,
  type GoalProgress,
  type GoalStanding,
} from '@/lib/progress/goal';
import { pool } from '@/lib/store/database/client';
import type { ResultKey } from '@/lib/store/results/results';
import type { Batch } from './protocol';

/** Where a pupil stood toward the goal when their round of this number began. */
export async function readGoalBefore(
  { activityId, enrolmentId }: ResultKey,
  number: number,
): Promise<GoalStanding> {
  const { rows } = await pool().query<GoalProgress>({
    name: 'read-goal',
    text: `SELECT progress, carries_over AS "carriesOver" FROM rounds
      WHERE activity_id = $1 AND enrolment_id = $2 AND number < $3 ORDER BY number`,
    values: [activityId, enrolmentId, number],
  });
  return rows.reduce(goalAfter, GOAL_UNTOUCHED);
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

export async function writeGradedMoves(
  client: PoolClient,
  roundId: string,
  gradedMoves: number,
): Promise<void> {
  await client.query('UPDATE rounds SET graded_moves = $2 WHERE id = $1', [roundId, gradedMoves]);
}
