import type { Timed } from '@/lib/games/game';
import { routeToNearestObject } from '@/lib/games/maze/routes';
import { type MazeMove, mazeRules, type MazeState } from '@/lib/games/maze/rules';
import type { AnswerMove } from '@/lib/games/quiz';
import type { ArithmeticQuestion } from '@/lib/questions/question';

export type Reply = Omit<AnswerMove, 'type'>;
export type Answerer = (question: ArithmeticQuestion, tryNumber: number) => Reply;

const STEP_MS = 240;

/** Plays an arithmetic maze to its end, always making for the nearest object. */
export function mazeMoves(
  round: { state: unknown; elapsedMs: number },
  answer: Answerer,
): Timed<MazeMove>[] {
  let state = round.state as MazeState;
  let at = round.elapsedMs;
  const moves: Timed<MazeMove>[] = [];
  const play = (move: MazeMove): void => {
    at += move.type === 'answer' ? move.lastKeyMs : STEP_MS;
    moves.push({ ...move, at });
    state = mazeRules.step(state, { ...move, at }).state;
  };
  while (!mazeRules.outcome(state).finished) {
    const { open, deck } = state.quiz;
    if (open) play({ type: 'answer', ...answer(deck[open.index] as ArithmeticQuestion, open.try) });
    else routeToNearestObject(state).forEach(play);
  }
  return moves;
}
