import type { Rules, Timed } from '@/lib/games/game';
import type { AnswerMove, Quiz } from '@/lib/games/quiz';
import type { Sum } from '@/lib/questions/skills/operations/sum';

type Reply = Omit<AnswerMove, 'type'>;
export type Answerer = (question: Sum, tryNumber: number) => Reply;

export interface RoundSoFar {
  state: unknown;
  elapsedMs: number;
}

interface Bot<Move, State> {
  /** The next moves while no question is open. */
  steer(state: State): Move[];
  stepMs: number;
  answer: Answerer;
  /** It leaves the round once it has done so much real work. */
  workMs?: number;
}

/** Plays to its end a round that asks the four operations, and gives the moves. */
export function playOut<Move, State extends { quiz: Quiz }>(
  rules: Rules<never, Move | AnswerMove, State>,
  round: RoundSoFar,
  bot: Bot<Move, State>,
): Timed<Move | AnswerMove>[] {
  let state = round.state as State;
  let at = round.elapsedMs;
  const moves: Timed<Move | AnswerMove>[] = [];
  const play = (move: Move | AnswerMove, ms: number): void => {
    const timed = { ...move, at: (at += ms) };
    moves.push(timed);
    state = rules.step(state, timed).state;
  };
  const isOver = (): boolean => {
    const { finished, workMs = 0 } = rules.outcome(state);
    return finished || workMs >= (bot.workMs ?? Infinity);
  };
  while (!isOver()) {
    const { open, deck } = state.quiz;
    if (open) {
      const reply = bot.answer(deck[open.index] as Sum, open.try);
      play({ type: 'answer', ...reply }, reply.lastKeyMs);
    } else {
      for (const move of bot.steer(state)) play(move, bot.stepMs);
    }
  }
  return moves;
}
