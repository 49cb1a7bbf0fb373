import type { RandomState } from '@/lib/questions/random';
import type { AnswerMove, Quiz } from '../quiz';
import type { Syllabus } from './syllabus';

export const MOST_QUESTIONS = 40;
export const WARM_UP_NUMBERS = 4;

export interface PlacementSettings {
  /** Set where a round that is guessed through can be taken again. */
  mayBeVoid?: true;
  syllabus: Syllabus;
  questions: number;
  /** The time for all the questions, and the longest recall that is quick. Null lifts each. */
  allowedMs: number | null;
  quickMs: number | null;
}

export const isForYoungest = ({ questions }: PlacementSettings): boolean =>
  questions < MOST_QUESTIONS / 2;

/** One number of the warm-up, copied. */
export interface CopyMove {
  type: 'copy';
  firstKeyMs: number;
}

/** "I don't know yet", so long after the question appeared. */
export interface PassMove {
  type: 'pass';
  afterMs: number;
}

export type PlacementMove = CopyMove | PassMove | AnswerMove;

/** What an answer tells. One given after a break, or right among wild guesses, is "unclear". */
export type Mark = 'quick' | 'slow' | 'missed' | 'passed' | 'unclear';

/** The place of a fact among the syllabus's cells, and how it went. */
export type Clue = [cell: number, mark: Mark];

export interface PlacementState {
  settings: PlacementSettings;
  random: RandomState;
  warmUp: { numbers: number[]; firstKeyMs: number[] };
  clues: Clue[];
  /** The cell of the open question. The quiz's deck holds only that question. */
  cell: number | null;
  /** How much of the allowed time has gone. */
  usedMs: number;
  finished: boolean;
  quiz: Quiz;
}
