import { pick, type RandomState } from '@/lib/questions/random';
import type { Clue } from './state';
import { type Cell, STAGES } from './syllabus';

/** The cell to ask next, or null once nothing is worth asking. */
export function nextCell(cells: Cell[], clues: Clue[], random: RandomState): number | null {
  const open = [...cells.keys()].filter(
    (index) => cells[index]?.stage !== STAGES.later && !clues.some(([cell]) => cell === index),
  );
  return open.length === 0 ? null : pick(random, open);
}
