import { expectedNumber } from '@/lib/questions/arithmetic';
import { span } from '@/lib/questions/presets';
import type { ArithmeticQuestion } from '@/lib/questions/question';
import { type MistakeKind, mistakeKind } from './mistakes';
import { factKey } from './tries';

const NEAR_GUESS = 10;

function wrongNumbers(expected: number, lowest: number, highest: number): number[] {
  return span(lowest, highest).filter((number) => number !== expected);
}

/** Two ways to guess: any number with the right count of digits, or one near the answer. */
export function guesses(question: ArithmeticQuestion): { sameLength: number[]; near: number[] } {
  const expected = expectedNumber(question);
  const above = 10 ** String(expected).length;
  return {
    sameLength: wrongNumbers(expected, above === 10 ? 0 : above / 10, above - 1),
    near: wrongNumbers(expected, Math.max(0, expected - NEAR_GUESS), expected + NEAR_GUESS),
  };
}

// There are only a few thousand questions, so this cannot grow far.
const chanceByKey = new Map<string, number>();

/** How often a guess would look like this kind, by whichever way of guessing favours it. */
export function chanceOfKind(question: ArithmeticQuestion, kind: MistakeKind): number {
  const key = `${factKey(question)} ${question.blank} ${kind}`;
  const shareOfKind = (numbers: number[]): number =>
    numbers.filter((number) => mistakeKind(question, number) === kind).length / numbers.length;
  const chance =
    chanceByKey.get(key) ?? Math.max(...Object.values(guesses(question)).map(shareOfKind));
  chanceByKey.set(key, chance);
  return chance;
}

/** The chance that at least `count` of these independent events happen. */
export function chanceOfAtLeast(count: number, chances: readonly number[]): number {
  let exactly = [1];
  for (const chance of chances) {
    const before = exactly;
    exactly = [...before, 0].map(
      (without, hits) => without * (1 - chance) + (before[hits - 1] ?? 0) * chance,
    );
  }
  return exactly.slice(count).reduce((sum, chance) => sum + chance, 0);
}
