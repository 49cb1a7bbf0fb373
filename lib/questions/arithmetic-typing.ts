import { expectedNumber } from './arithmetic';
import type { ArithmeticQuestion } from './question';

/** The largest number that a child might believe to be the answer. */
function largestBelievable(question: ArithmeticQuestion): number {
  return Math.max(99, expectedNumber(question) * 1.5);
}

/**
 * An answer is judged once it has as many digits as the right one. But a child who thinks that
 * 3 × 3 is 12 is still typing after the 1, and must be recorded as giving 12, not 1 and then 2.
 */
export function typingStage(
  question: ArithmeticQuestion,
  digits: string,
): 'short' | 'may-go-on' | 'complete' {
  const expected = String(expectedNumber(question));
  if (digits.length < expected.length) return 'short';
  const couldGrow = digits.length < 3 && Number(digits) * 10 <= largestBelievable(question);
  return digits !== expected && couldGrow ? 'may-go-on' : 'complete';
}
