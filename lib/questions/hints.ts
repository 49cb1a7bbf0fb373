import { mistakeKind } from './arithmetic';
import type { ArithmeticQuestion } from './question';
import type { Explanation, Hint } from './skills/hint';
import { skillOf } from './skills/registry';

/** `typed` is the wrong answer just given, if there was one. */
export function hintFor(question: ArithmeticQuestion, typed = ''): Hint {
  return skillOf(question).hints.hint(question, mistakeKind(question, typed));
}

/** The steps to the answer, for the solved question to follow. */
export function workingFor(question: ArithmeticQuestion): Explanation {
  return skillOf(question).hints.working(question);
}
