import type { ArithmeticQuestion, Blank } from '../../question';

export const OPERATIONS = ['add', 'subtract', 'multiply', 'divide'] as const;
export type Operation = (typeof OPERATIONS)[number];

export const LAST_TIMES_TABLE = 12;
export const LARGEST_ADDEND = 20;

/** A + B, (A + B) − B, A × B or (A × B) ÷ B, with one of its three numbers left blank. */
export interface Sum extends ArithmeticQuestion {
  operation: Operation;
  a: number;
  b: number;
  blank: Blank;
}

export const hasTimesTables = (skill: string): boolean =>
  skill === 'multiply' || skill === 'divide';

export const wholeOf = ({ operation, a, b }: Sum): number =>
  hasTimesTables(operation) ? a * b : a + b;

export const followsRule = ({ a, b }: Sum): boolean => Math.min(a, b) <= 1 || a === 10 || b === 10;

/**
 * An item's key is "A-B", where B is the table. A blank on the right would be the table itself,
 * the same answer all round long, so there the two numbers change places.
 */
export function poseSum(operation: Operation, item: string, blank: Blank): Sum {
  const [other, table] = [parseInt(item), Number(item.slice(item.indexOf('-') + 1))];
  const [a, b] = blank === 'right' ? [table, other] : [other, table];
  return { kind: 'arithmetic', operation, a, b, blank };
}

export const itemOf = ({ a, b, blank }: Sum): string =>
  blank === 'right' ? `${b}-${a}` : `${a}-${b}`;

/** The three numbers of "left sign right = result". */
export function terms(sum: Sum): Record<Blank, number> {
  const { operation, a, b } = sum;
  const whole = wholeOf(sum);
  return operation === 'add' || operation === 'multiply'
    ? { left: a, right: b, result: whole }
    : { left: whole, right: b, result: a };
}

export const expectedNumber = (sum: Sum): number => terms(sum)[sum.blank];

/** False for a division by zero, and for the likes of 0 × ? = 0 and 0 ÷ ? = 0. */
export function hasOneAnswer({ operation, a, b, blank }: Sum): boolean {
  if (!hasTimesTables(operation)) return true;
  if (blank === 'right' && a === 0) return false;
  return b !== 0 || (operation === 'multiply' && blank !== 'left');
}

/** The two numbers that a sum shows: its table, and the one that varies. */
export function givenNumbers(sum: Sum): { table: number; other: number } {
  const { left, result } = terms(sum);
  const { operation, a, b, blank } = sum;
  if (blank !== 'right') return { table: b, other: blank === 'result' ? left : result };
  return { table: a, other: operation === 'add' || operation === 'multiply' ? result : left };
}
