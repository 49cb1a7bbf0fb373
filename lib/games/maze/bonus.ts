import { policyOf } from '../quiz-policy';
import { dueReturn, isWarmingUp } from '../returns';
import { findNearest, isInTopHalf, rowOf } from './board';
import type { MazeState } from './state';

/** Far enough that the answer has left the screen, and near enough to be the next stop. */
const FEWEST_STEPS = 3;

export const isCleared = ({ objects }: MazeState): boolean => objects.every(({ solved }) => solved);

/** The prizes come out once an earlier day's misses have been asked. */
export function showsPrizes({ quiz }: MazeState): boolean {
  return !isWarmingUp(quiz) && !(quiz.open?.isReturn && quiz.asked === 0);
}

/** Clear of the prizes' labels, and of the solved fact, which covers the board's other half. */
function freeCell({ board, position, objects }: MazeState): number | undefined {
  const isFree = (free: number): boolean =>
    isInTopHalf(free) === isInTopHalf(position) &&
    objects.every(({ cell }) => rowOf(cell) !== rowOf(free) || Math.abs(cell - free) > 1);
  return findNearest(board, position, (cell, steps) => steps >= FEWEST_STEPS && isFree(cell))?.cell;
}

/** Under the coach, a return that is due stands on the board. There is one at a time. */
export function withBonus(state: MazeState): MazeState {
  const { quiz, bonus } = state;
  if (!policyOf(quiz).coach || quiz.open || bonus !== undefined) return state;
  return dueReturn(quiz, isCleared(state)) ? { ...state, bonus: freeCell(state) } : state;
}
