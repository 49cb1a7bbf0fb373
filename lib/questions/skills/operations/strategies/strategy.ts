import type { Equation, Line, Picture } from '../../hint';
import {
  expectedNumber,
  followsRule,
  hasTimesTables,
  LARGEST_ADDEND,
  type Operation,
  type Sum,
  wholeOf,
} from '../sum';

/** Whichever sign and blank a sum has, it asks for the whole of two parts, or for one of them. */
export interface Task {
  sum: Sum;
  /** The operation that makes the whole. */
  join: 'add' | 'multiply';
  whole: number;
  /** The part that is shown, where the other is asked for. */
  given: number | null;
  answer: number;
}

/** How a picture writes its numbers. */
export interface Labels {
  /** A number that the pupil is told, unless it happens to be the answer. */
  told(number: number): string;
  /** One that is theirs to find. */
  asked(number: number): string;
}

/** One way from an easier fact to the answer. */
export interface Strategy {
  support: Sum | null;
  /** Its support is the same three numbers, so it is easier only for a pupil who knows it. */
  isRelative?: true;
  lines: Line[];
  /** How much of the answer the support gives. */
  start?: number;
  picture(labels: Labels): Picture;
  steps(): Line[];
}

export const sumOf = (operation: Operation, a: number, b: number): Sum => ({
  kind: 'arithmetic',
  operation,
  a,
  b,
  blank: 'result',
});

/** "whole − part". */
export const takeAway = (whole: number, part: number): Sum => sumOf('subtract', whole - part, part);

export const solved = (question: Sum): Equation => ({ question, isSolved: true });
export const unsolved = (question: Sum): Equation => ({ question, isSolved: false });

export const stated = (sum: Sum): Line => ({ key: 'fact', values: { fact: solved(sum) } });
export const example = (sum: Sum): Line => ({ key: 'example', values: { fact: solved(sum) } });
export const step = (sum: Sum): Line => ({ key: 'step', values: { fact: solved(sum) } });

/** "total + change", or "total − change" where it is negative. */
export const changed = (total: number, change: number): Sum =>
  change < 0 ? takeAway(total, -change) : sumOf('add', total, change);

/** The same question in another operation, where it is not already in that one. */
export const thinkOf = (other: Sum, { sum }: Task): Line[] =>
  other.operation === sum.operation && sum.blank === 'result'
    ? []
    : [{ key: 'think', values: { fact: unsolved(other) } }];

export function taskOf(sum: Sum): Task {
  const { operation, a, b, blank } = sum;
  const join = hasTimesTables(operation) ? 'multiply' : 'add';
  const asksWhole = blank === (operation === join ? 'result' : 'left');
  const given = asksWhole ? null : blank === 'right' ? a : b;
  return { sum, join, whole: wholeOf(sum), given, answer: expectedNumber(sum) };
}

/** Facts that follow a rule come first, and then smaller numbers: so no chain of hints is a circle. */
export function isEasier(support: Sum, sum: Sum): boolean {
  const least = ({ a, b }: Sum): number => Math.min(a, b);
  const harderBy =
    Number(followsRule(sum)) - Number(followsRule(support)) ||
    wholeOf(support) - wholeOf(sum) ||
    least(support) - least(sum);
  return harderBy < 0 && least(support) >= 0 && Math.max(support.a, support.b) <= LARGEST_ADDEND;
}

/** "base with kept" both ways round, since a pupil may know either. The question's way is first. */
export function bothWays({ sum, join }: Task, base: number, kept: number): Sum[] {
  const ways = [sumOf(join, base, kept), sumOf(join, kept, base)];
  return sum.b === kept ? ways : ways.reverse();
}
