import type { Fact } from '@/lib/questions/question';
import type { Timed } from '../game';
import { expectedAnswer } from '../quiz';
import { isWarmingUp, placementRules } from './rules';
import type { PlacementMove, PlacementState } from './state';
import { type Cell, cellsOf, itemOf, sumOf } from './syllabus';

const THINKING_MS = 1500;
const EVERY_MS = 2500;

/** The next move of a pupil who answers what they know at once, and passes the rest. */
export function placementMove(
  state: PlacementState,
  knows: (fact: Fact) => boolean,
): PlacementMove {
  if (isWarmingUp(state)) return { type: 'copy', firstKeyMs: 900 };
  const cell = cellsOf(state.settings.syllabus)[state.cell ?? -1] as Cell;
  if (!knows({ skill: cell.operation, item: itemOf(cell) })) {
    return { type: 'pass', afterMs: THINKING_MS };
  }
  const typed = expectedAnswer(sumOf(cell));
  return { type: 'answer', typed, firstKeyMs: THINKING_MS, lastKeyMs: THINKING_MS + 300 };
}

/** The whole of that pupil's round, from its start. */
export function playPlacement(
  start: PlacementState,
  knows: (fact: Fact) => boolean,
): Timed<PlacementMove>[] {
  const moves: Timed<PlacementMove>[] = [];
  for (let state = start; !state.finished;) {
    const move = { ...placementMove(state, knows), at: (moves.length + 1) * EVERY_MS };
    state = placementRules.step(state, move).state;
    moves.push(move);
  }
  return moves;
}
