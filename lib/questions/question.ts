import type { DecimalMark } from './decimal-mark';

export const OPERATIONS = ['add', 'subtract', 'multiply', 'divide'] as const;
export type Operation = (typeof OPERATIONS)[number];

/** A + B, (A + B) − B, A × B or (A × B) ÷ B. B is "the table". */
export interface Fact {
  operation: Operation;
  a: number;
  b: number;
}

export const BLANKS = ['result', 'left', 'right'] as const;
/** Which number of "left sign right = result" the pupil supplies. */
export type Blank = (typeof BLANKS)[number];

export interface ArithmeticQuestion extends Fact {
  kind: 'arithmetic';
  blank: Blank;
}

export interface Choice {
  text: string;
  right: boolean;
}

export type AnswerKey =
  | { kind: 'text'; accepted: string[] }
  | { kind: 'number'; value: number; tolerance: number }
  | { kind: 'choice'; choices: Choice[] }
  | { kind: 'true-false'; right: boolean };

/** A question as a teacher wrote it. Every string is plain text. */
export type WrittenQuestion = AnswerKey & {
  prompt: string;
  pictureId?: string;
  feedback?: string;
  /** What stands for it in the maze: an emoji or a short label. */
  object?: string;
};

/** A written question as dealt into a round: its choices are already shuffled. */
export type DealtQuestion = WrittenQuestion & {
  /** Stays the same when the teacher edits the question. */
  id: string;
  object: string;
  accentsMatter: boolean;
  /** Absent in rounds that were dealt before sets had one. Those keep the judging of their day. */
  decimalMark?: DecimalMark;
};

export type Question = ArithmeticQuestion | DealtQuestion;

/** What a pupil's browser may know of a written question before it is answered. */
export interface SealedQuestion {
  kind: 'sealed';
  input: AnswerKey['kind'];
  prompt: string;
  object: string;
  pictureId: string | null;
  choices: string[];
  decimalMark?: DecimalMark;
}

/** Also the longest choice, since a chosen answer is recorded as its text. */
export const MAX_TYPED_LENGTH = 1000;
