import { halvingMove } from '@/lib/games/hurkle/bot';
import { hurkleRules, type HurkleState } from '@/lib/games/hurkle/rules';
import type { OpenRound, Receipt } from '@/lib/play/protocol';
import { mazeMoves } from '@/lib/practice-lms/made-up/maze-moves';
import type { Answerer } from '@/lib/practice-lms/made-up/play-out';
import { type Launched, readApi } from '@/lib/practice-lms/visitor';

/** Plays an arithmetic maze up to a number of answers, and walks away. */
export async function abandonMaze(
  launched: Launched,
  answers: number,
  answer: Answerer,
): Promise<void> {
  const round = await readApi<OpenRound>(launched, '/api/play/rounds', {});
  const moves = mazeMoves(round, answer);
  const last = moves.filter(({ type }) => type === 'answer')[answers - 1]!;
  const batch = { from: round.moveCount, moves: moves.slice(0, moves.indexOf(last) + 1) };
  await readApi(launched, `/api/play/rounds/${round.id}/moves`, batch);
}

/** Finds every hurkle of a round by halving, and gives the number of guesses that took. */
export async function playHurkle(launched: Launched): Promise<number> {
  const round = await readApi<OpenRound>(launched, '/api/play/rounds', {});
  let state = round.state as HurkleState;
  let guesses = 0;
  for (let from = 0; !hurkleRules.outcome(state).finished; from++) {
    const move = { ...halvingMove(state), at: (from + 1) * 1000 };
    guesses += Number(move.type === 'guess');
    const path = `/api/play/rounds/${round.id}/moves`;
    const receipt = await readApi<Receipt>(launched, path, { from, moves: [move] });
    state = (receipt.state ?? hurkleRules.step(state, move).state) as HurkleState;
  }
  return guesses;
}
