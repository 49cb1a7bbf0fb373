import type { ArithmeticQuestion } from '../question';

/** What the pad can offer beside the digits. */
export type ExtraKey = '.' | '-' | '/';

/** A question as the pupil meets it. */
export interface Shown {
  /** Such as "7 × 8 = ?". */
  text: string;
  /** The values of the skill's `spoken` message. */
  terms: Record<string, string | number>;
  /** What stands for it in the maze. */
  object: string;
  /** The maze's token wears these, where the whole round shares them. */
  table?: number;
  sign?: string;
}

export interface Skill<Question extends ArithmeticQuestion = ArithmeticQuestion> {
  /** `blank` stands where the answer goes. */
  show(question: Question, blank: string): Shown;
  /** The right answer in its shortest full form, as reports show it. */
  answer(question: Question): string;
  /** `typed` is any run of digits and `keys`. Stored rounds replay, so no verdict may ever change. */
  judge(question: Question, typed: string): boolean;
  keys: readonly ExtraKey[];
}
