import { expectedNumber } from '@/lib/questions/arithmetic';
import type { ArithmeticQuestion } from '@/lib/questions/question';
import { groupBy } from './lists';
import { MISTAKE_KINDS, type MistakeKind, mistakeKind } from './mistakes';
import { factKey } from './tries';

export interface Mistake {
  question: ArithmeticQuestion;
  given: number;
  minute: number;
}

export type NamedKind = Exclude<MistakeKind, 'unexplained'>;

export interface Pattern {
  kind: NamedKind;
  count: number;
  /** How many wrong answers were looked at. */
  outOf: number;
  /** The times table that holds most of them, if one does. */
  table: number | null;
  /** The wrong answer of this kind that was given most often. */
  example: Mistake & { times: number };
}

const NAMED_KINDS = MISTAKE_KINDS.filter((kind) => kind !== 'unexplained');
const FEWEST_IN_PATTERN = 3;
const NEAR_GUESS = 10;

/** A pupil who only guesses is given a pattern, of any kind, at most this often. */
const FALSE_ALARMS = 0.05;

function wrongNumbers(expected: number, lowest: number, highest: number): number[] {
  const numbers = Array.from({ length: highest - lowest + 1 }, (_, index) => lowest + index);
  return numbers.filter((number) => number !== expected);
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
const chancesByQuestion = new Map<string, Map<MistakeKind, number>>();

/** How often a guess would look like each kind, by whichever way of guessing favours that kind. */
function chancesFor(question: ArithmeticQuestion): Map<MistakeKind, number> {
  const key = `${factKey(question)}-${question.blank}`;
  const known = chancesByQuestion.get(key);
  if (known) return known;
  const ways = Object.values(guesses(question)).map((numbers) =>
    numbers.map((number) => mistakeKind(question, number)),
  );
  const chanceOf = (kind: MistakeKind): number =>
    Math.max(...ways.map((kinds) => kinds.filter((each) => each === kind).length / kinds.length));
  const chances = new Map(NAMED_KINDS.map((kind) => [kind, chanceOf(kind)]));
  chancesByQuestion.set(key, chances);
  return chances;
}

/** The chance that at least `count` of these independent events happen. */
function chanceOfAtLeast(count: number, chances: readonly number[]): number {
  let exactly = [1];
  for (const chance of chances) {
    const before = exactly;
    exactly = [...before, 0].map(
      (without, hits) => without * (1 - chance) + (before[hits - 1] ?? 0) * chance,
    );
  }
  return exactly.slice(count).reduce((sum, chance) => sum + chance, 0);
}

function largestGroup<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const groups = [...groupBy(items, keyOf).values()];
  return groups.reduce((most, group) => (group.length > most.length ? group : most), []);
}

function commonTable(mistakes: readonly Mistake[]): number | null {
  const tables = mistakes.flatMap(({ question: { operation, a, b } }) =>
    operation === 'multiply' || operation === 'divide' ? [...new Set([b, a])] : [],
  );
  const commonest = largestGroup(tables, (table) => table);
  return commonest.length >= (mistakes.length * 2) / 3 ? (commonest[0] ?? null) : null;
}

/** The kinds that recur among one pupil's mistakes more than guessing would give, commonest first. */
export function findPatterns(mistakes: readonly Mistake[]): Pattern[] {
  const kinds = mistakes.map(({ question, given }) => mistakeKind(question, given));
  const patterns = NAMED_KINDS.flatMap((kind): Pattern[] => {
    const alike = mistakes.filter((_, index) => kinds[index] === kind);
    if (alike.length < FEWEST_IN_PATTERN) return [];
    const chances = mistakes.map(({ question }) => chancesFor(question).get(kind) ?? 0);
    if (chanceOfAtLeast(alike.length, chances) > FALSE_ALARMS / NAMED_KINDS.length) return [];

    const repeats = largestGroup(
      alike,
      ({ question, given }) => `${factKey(question)} ${question.blank} ${given}`,
    );
    const first = repeats.reduce((earliest, each) =>
      each.minute < earliest.minute ? each : earliest,
    );
    const example = { ...first, times: repeats.length };
    return [
      { kind, count: alike.length, outOf: mistakes.length, table: commonTable(alike), example },
    ];
  });
  return patterns.sort((first, second) => second.count - first.count);
}
