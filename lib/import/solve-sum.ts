import type { DecimalMark } from '@/lib/questions/decimal-mark';
import { formatNumber, numberIn } from '@/lib/questions/written-number';

const TOKENS = /(?:\d+ )?\d+\/\d+(?![.,]?\d)|\d+(?:[.,]\d+| \d{3}(?!\d))*|[.,]\d+|\S/g;
const LARGEST_ANSWER = 1e12;
const LARGEST_DENOMINATOR = 1000;
const MOST_DECIMALS = 6;

/** A number, or a part that holds the unknown: given the part's value, it gives the unknown's. */
type Term = number | ((value: number) => number);
type Step = (a: number, b: number) => number;

/** Each sign's result, its left operand from (result, right), and its right from (result, left). */
const SIGNS: Record<string, [result: Step, left: Step, right: Step]> = {
  '+': [(a, b) => a + b, (c, b) => c - b, (c, a) => c - a],
  '-': [(a, b) => a - b, (c, b) => c + b, (c, a) => a - c],
  '×': [(a, b) => a * b, (c, b) => c / b, (c, a) => c / a],
  '÷': [(a, b) => (b ? a / b : NaN), (c, b) => (b ? c * b : NaN), (c, a) => (a ? a / c : NaN)],
};

function combine(a: Term, sign: string, b: Term): Term {
  const steps = SIGNS[sign];
  if (!steps) return NaN;
  const [result, left, right] = steps;
  if (typeof a === 'number')
    return typeof b === 'number' ? result(a, b) : (value) => b(right(value, a));
  return typeof b === 'number' ? (value) => a(left(value, b)) : NaN;
}

function termOf(side: string, mark: DecimalMark): Term {
  const tokens: string[] = side.match(TOKENS) ?? ['?'];
  function operand(): Term {
    const token = tokens.shift() ?? '';
    if (token === '?') return (value) => value;
    if (token === '-') return combine(0, '-', operand());
    if (token !== '(') return numberIn(token, mark) ?? NaN;
    const inside = sum();
    return tokens.shift() === ')' ? inside : NaN;
  }
  function chain(signs: RegExp, next: () => Term): Term {
    let term = next();
    while (signs.test(tokens[0] ?? '')) {
      const sign = tokens.shift()?.replace(/[*·]/, '×').replace(/[/:]/, '÷') ?? '';
      term = combine(term, sign, next());
    }
    return term;
  }
  const sum = (): Term => chain(/^[-+]$/, () => chain(/^[×*·÷/:]$/, operand));
  const term = sum();
  return tokens.length > 0 ? NaN : term;
}

const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-9;

function written(value: number, asFraction: boolean, mark: DecimalMark): string | undefined {
  if (!(Math.abs(value) < LARGEST_ANSWER)) return undefined;
  for (let below = 2; asFraction && !isWhole(value) && below <= LARGEST_DENOMINATOR; below++) {
    if (isWhole(value * below)) return `${Math.round(value * below)}/${below}`;
  }
  // 10 ÷ 3 may want a remainder, a fraction or some rounding, and only the teacher knows which.
  const rounded = Number(value.toFixed(MOST_DECIMALS));
  return Math.abs(rounded - value) < 1e-9 ? formatNumber(rounded, mark) : undefined;
}

/** The number for the "?" or the empty side of a sum, if exactly one fits. */
export function solveSum(sum: string, mark: DecimalMark): string | undefined {
  const [left = '', right = ''] = sum.split('=');
  const difference = combine(termOf(left, mark), '-', termOf(right, mark));
  if (typeof difference === 'number') return undefined;
  return written(difference(0), /\d\/\d/.test(sum), mark);
}
