import type { Answer, Rules, Timed } from './game';
import { replay } from './replay';

export interface Moment<State> {
  state: State;
  elapsedMs: number;
  latestAnswer: Answer | null;
}

const MOVES_BETWEEN_CHECKPOINTS = 100;

export function momentAfter<Move, State>(
  rules: Rules<unknown, Move, State>,
  from: Moment<State>,
  moves: readonly Timed<Move>[],
): Moment<State> {
  const { state, elapsedMs, answers } = replay(rules, from, moves);
  return { state, elapsedMs, latestAnswer: answers.at(-1) ?? from.latestAnswer };
}

/** Gives a round as it stood after any number of these moves, at a cost that more never raises. */
export function timeline<Move, State>(
  rules: Rules<unknown, Move, State>,
  start: Moment<State>,
  moves: readonly Timed<Move>[],
): (moveCount: number) => Moment<State> {
  let farthest = start;
  const checkpoints = [farthest];
  const playOn = (from: Moment<State>, checkpoint: number, count: number): Moment<State> => {
    const first = checkpoint * MOVES_BETWEEN_CHECKPOINTS;
    return momentAfter(rules, from, moves.slice(first, first + count));
  };
  return (moveCount) => {
    const checkpoint = Math.floor(moveCount / MOVES_BETWEEN_CHECKPOINTS);
    while (checkpoints.length <= checkpoint) {
      farthest = playOn(farthest, checkpoints.length - 1, MOVES_BETWEEN_CHECKPOINTS);
      checkpoints.push(farthest);
    }
    const nearest = checkpoints[checkpoint] as Moment<State>;
    return playOn(nearest, checkpoint, moveCount % MOVES_BETWEEN_CHECKPOINTS);
  };
}
