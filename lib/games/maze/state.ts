import type { Quiz } from '../quiz';
import type { Board } from './board';

export interface MazeState {
  board: Board;
  position: number;
  /** Each asks the question at the same index in the deck. */
  objects: { cell: number; solved: boolean; missed: boolean }[];
  /** The cell of the coach's bonus prize, which asks a missed fact again. */
  bonus?: number;
  quiz: Quiz;
}
