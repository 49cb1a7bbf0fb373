import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeQuestion } from '@/lib/questions/arithmetic';
import { correctionIn, typingStage } from '@/lib/questions/arithmetic-typing';
import { dealArithmetic } from '@/lib/questions/deal';
import { PRESETS } from '@/lib/questions/presets';
import { BLANKS } from '@/lib/questions/question';
import { seedRandom } from '@/lib/questions/random';
import {
  expectedNumber,
  givenNumbers,
  OPERATIONS,
  type Sum,
} from '@/lib/questions/skills/operations/sum';
import { type ArithmeticSource, DEFAULT_SOURCE, sourceSchema } from '@/lib/questions/source';
import { span } from '@/lib/questions/span';

const deal = (changes: Partial<ArithmeticSource>, seed = 'seed') =>
  dealArithmetic(
    { ...DEFAULT_SOURCE, ...changes },
    { count: 9, oneTable: true },
    seedRandom(seed),
  ) as Sum[];

/** Tries every whole number in the question as it is written. */
function solutions(written: string): number[] {
  const [left, sign, right, , result] = written.split(' ');
  return span(0, 450).filter((guess) => {
    const [x, y, z] = [left, right, result].map((term) =>
      term === '?' ? guess : Number(term),
    ) as [number, number, number];
    return { '+': x + y, '−': x - y, '×': x * y, '÷': x / y }[sign!] === z;
  });
}

const sources = fc
  .record({
    kind: fc.constant('arithmetic'),
    operations: fc.subarray([...OPERATIONS], { minLength: 1 }),
    tables: fc.uniqueArray(fc.nat(20), { minLength: 1, maxLength: 4 }),
    min: fc.nat(12),
    max: fc.nat(20),
    blanks: fc.subarray([...BLANKS], { minLength: 1 }),
    mixTables: fc.boolean(),
  })
  .map((source) => sourceSchema.safeParse(source).data as ArithmeticSource)
  .filter(Boolean);

describe('dealing', () => {
  it('asks only questions with exactly one whole, non-negative answer', () => {
    const property = fc.property(sources, fc.string(), (source, seed) => {
      const deck = deal(source, seed);
      expect(deck).toHaveLength(9);
      for (const question of deck) {
        expect(solutions(writeQuestion(question))).toEqual([expectedNumber(question)]);
        expect(source.tables).toContain(givenNumbers(question).table);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it('by default pairs 1 to 9, once each, with one factor from 2 to 9', () => {
    const decks = span(1, 100).map((seed) => deal({}, String(seed)));
    for (const deck of decks) {
      expect(deck.map(({ a }) => a).sort()).toEqual(span(1, 9));
      expect(new Set(deck.map(({ b }) => b)).size).toBe(1);
    }
    expect(new Set(decks.map(([first]) => first!.b))).toEqual(new Set(span(2, 9)));
  });

  it.each([
    ['divide', [7, 14, 21, 28, 35, 42, 49, 56, 63]],
    ['subtract', span(8, 16)],
  ] as const)('to %s, puts the top numbers on the objects', (operation, shown) => {
    const labels = deal({ operations: [operation], tables: [7] }).map(
      (sum) => givenNumbers(sum).other,
    );
    expect(new Set(labels)).toEqual(new Set(shown));
  });

  it.each(OPERATIONS)('never makes the table the answer all round, to %s', (operation) => {
    const answers = deal({ operations: [operation], tables: [7], blanks: ['right'] }).map(
      expectedNumber,
    );
    expect(answers.sort()).toEqual(span(1, 9));
  });

  it('has presets that are all valid, and Simple Math’s sums have one digit', () => {
    for (const preset of Object.values(PRESETS)) {
      expect(sourceSchema.safeParse({ kind: 'arithmetic', ...preset }).success).toBe(true);
    }
    const sums = span(1, 30).flatMap((seed) => deal(PRESETS.simpleMath, String(seed)));
    expect(Math.max(...sums.map(expectedNumber))).toBe(8);
  });

  it.each([
    { operations: ['divide'], tables: [0] },
    { tables: [0], blanks: ['left', 'right'] },
    { tables: [15] },
    { min: 9, max: 3 },
  ])('refuses %j, which leaves nothing to ask', (changes) => {
    const { error } = sourceSchema.safeParse({ kind: 'arithmetic', ...changes });
    expect(error?.issues[0]?.message).toBe('no-question');
  });
});

it.each([
  [3, 3, '9', 'complete'],
  [3, 3, '1', 'may-go-on'],
  [3, 3, '12', 'may-go-on'],
  [7, 8, '5', 'short'],
  [7, 8, '54', 'may-go-on'],
  [7, 8, '56', 'complete'],
  [7, 8, '056', 'complete'],
  [7, 8, '00056', 'may-go-on'],
  [9, 11, '10', 'may-go-on'],
  [9, 11, '108', 'may-go-on'],
])('takes %i × %i typed as %s to be %s', (a, b, digits, stage) => {
  expect(
    typingStage({ kind: 'arithmetic', operation: 'multiply', a, b, blank: 'result' }, digits),
  ).toBe(stage);
});

it.each([
  [7, 8, '5456', '56'],
  [6, 8, '12848', '48'],
  [6, 8, '148', undefined],
  [2, 4, '128', undefined],
  [2, 4, '1288', '8'],
  [12, 9, '1108', undefined],
])('finds that %i × %i typed as %s ends in the correction %s', (a, b, digits, correction) => {
  expect(
    correctionIn({ kind: 'arithmetic', operation: 'multiply', a, b, blank: 'result' }, digits),
  ).toBe(correction);
});
