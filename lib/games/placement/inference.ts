import { beliefAfter } from './belief';
import type { Clue } from './state';
import { type Cell, itemOf, type Syllabus } from './syllabus';
import { factsOfSyllabus } from './traits';

/** The operations in which the pupil has given a quick right answer. No other is inferred. */
export const provenOperations = (cells: Cell[], clues: Clue[]): Set<string | undefined> =>
  new Set(clues.filter(([, mark]) => mark === 'quick').map(([cell]) => cells[cell]?.operation));

/** For each skill, the items that were not asked and are likelier known than not. */
export function inferKnown(syllabus: Syllabus, clues: Clue[]): Record<string, string[]> {
  const cells = factsOfSyllabus(syllabus);
  const belief = beliefAfter(cells, clues);
  const proven = provenOperations(cells, clues);
  const asked = new Set(clues.map(([cell]) => cell));
  const inferred: Record<string, string[]> = {};
  cells.forEach((cell, index) => {
    if (asked.has(index) || !proven.has(cell.operation) || belief.oddsOf(index).share <= 0.5)
      return;
    (inferred[cell.operation] ??= []).push(itemOf(cell));
  });
  return inferred;
}
