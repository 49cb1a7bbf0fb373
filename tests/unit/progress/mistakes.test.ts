import { describe, expect, it } from 'vitest';
import { guesses } from '@/lib/progress/guessing';
import { findPatterns, type Mistake } from '@/lib/progress/patterns';
import { mistakeKind, writeQuestion } from '@/lib/questions/arithmetic';
import { dealArithmetic } from '@/lib/questions/deal';
import { type ArithmeticQuestion, BLANKS } from '@/lib/questions/question';
import { pick, seedRandom } from '@/lib/questions/random';
import { hasOneAnswer, OPERATIONS } from '@/lib/questions/skills/operations/sum';
import { DEFAULT_SOURCE } from '@/lib/questions/source';

const NUMBERS = Array.from({ length: 21 }, (_, number) => number);

function asked(prompt: string): ArithmeticQuestion {
  const operation = OPERATIONS[[...'+−×÷'].findIndex((sign) => prompt.includes(sign))]!;
  return NUMBERS.flatMap((a) =>
    NUMBERS.flatMap((b) =>
      BLANKS.map((blank) => ({ kind: 'arithmetic' as const, operation, a, b, blank })),
    ),
  ).find((question) => hasOneAnswer(question) && writeQuestion(question) === prompt)!;
}

it.each<[string, number, string]>([
  ['7 × 8 = ?', 49, 'neighbour'],
  ['7 × 8 = ?', 64, 'neighbour'],
  ['7 × 8 = ?', 54, 'neighbour'],
  ['56 ÷ 8 = ?', 6, 'neighbour'],
  ['? × 8 = 56', 8, 'neighbour'],
  ['7 × 8 = ?', 15, 'wrong-operation'],
  ['7 + 8 = ?', 56, 'wrong-operation'],
  ['12 − 5 = ?', 17, 'wrong-operation'],
  ['24 ÷ 6 = ?', 18, 'wrong-operation'],
  ['? + 5 = 12', 17, 'wrong-operation'],
  ['12 − ? = 5', 17, 'wrong-operation'],
  ['7 × 8 = ?', 65, 'reversed'],
  ['9 + 4 = ?', 31, 'reversed'],
  ['19 − 6 = ?', 31, 'reversed'],
  ['144 ÷ 12 = ?', 21, 'reversed'],
  ['7 × 8 = ?', 57, 'off-by-one'],
  ['7 + 8 = ?', 14, 'off-by-one'],
  ['12 − 5 = ?', 8, 'off-by-one'],
  ['7 × 8 = ?', 46, 'off-by-ten'],
  ['12 + 13 = ?', 35, 'off-by-ten'],
  ['17 + 8 = ?', 15, 'carry'],
  ['17 + 8 = ?', 115, 'carry'],
  ['23 − 8 = ?', 25, 'carry'],
  ['22 − 9 = ?', 27, 'carry'],
  ['12 × 7 = ?', 74, 'carry'],
  ['7 × 0 = ?', 7, 'zero-or-one'],
  ['7 × 1 = ?', 1, 'zero-or-one'],
  ['7 ÷ 7 = ?', 0, 'zero-or-one'],
  ['7 + 0 = ?', 0, 'zero-or-one'],
  ['7 − 7 = ?', 7, 'zero-or-one'],
  ['7 × 8 = ?', 5, 'typing'],
  ['7 × 8 = ?', 566, 'typing'],
  ['7 × 8 = ?', 59, 'typing'],
  ['7 × 8 = ?', 91, 'unexplained'],
  ['3 + 4 = ?', 40, 'unexplained'],
  ['56 ÷ 8 = ?', 3, 'unexplained'],
  ['0 ÷ 5 = ?', 9999, 'unexplained'],
])('%s answered with %i looks like: %s', (prompt, given, kind) => {
  expect(mistakeKind(asked(prompt), String(given))).toBe(kind);
});

describe('a pattern', () => {
  const mistakes = (...wrong: [string, number][]): Mistake[] =>
    wrong.map(([prompt, given], minute) => ({
      question: asked(prompt),
      given: String(given),
      minute,
    }));

  it('names the table and the wrong answer that recurs most', () => {
    const made = mistakes(
      ['6 × 7 = ?', 35],
      ['8 × 7 = ?', 49],
      ['3 × 4 = ?', 91],
      ['8 × 7 = ?', 49],
      ['9 × 7 = ?', 56],
      ['7 × 4 = ?', 21],
      ['8 × 7 = ?', 49],
      ['4 × 7 = ?', 35],
    );
    const example = { ...made[1], times: 3 };
    expect(findPatterns(made)).toEqual([
      { kind: 'neighbour', count: 7, outOf: 8, table: 7, example },
    ]);
  });

  it('takes three mistakes even of a rare kind, and then names no table by chance', () => {
    const made = mistakes(['7 × 8 = ?', 65], ['4 × 6 = ?', 42], ['9 × 3 = ?', 72]);
    expect(findPatterns(made.slice(0, 2))).toEqual([]);
    expect(findPatterns(made)).toMatchObject([{ kind: 'reversed', table: null }]);
  });

  it('takes more of a kind that a guess often looks like', () => {
    const made = mistakes(['56 ÷ 8 = ?', 6], ['42 ÷ 7 = ?', 5], ['20 ÷ 4 = ?', 6]);
    expect(findPatterns(made)).toEqual([]);
    expect(findPatterns([...made, ...made, ...made])).toMatchObject([{ kind: 'neighbour' }]);
  });

  const SLIPS = [2, 3, 4, 5, 6].flatMap((a) =>
    [4, 5, 6, 9].map((b): [string, number] => [`${a} × ${b} = ?`, 97]),
  );

  it('is found in one table, among more slips in the others', () => {
    const inSevens = [3, 4, 5, 6, 8, 9].map((a): [string, number] => [`${a} × 7 = ?`, 7 * (a - 1)]);
    expect(findPatterns(mistakes(...SLIPS, ...inSevens))).toMatchObject([
      { kind: 'neighbour', table: 7, count: 6, outOf: 26 },
    ]);
  });

  it('is found in one wrong answer that keeps coming back', () => {
    const learnt: [string, number] = ['7 × 8 = ?', 49];
    expect(findPatterns(mistakes(...SLIPS, learnt, learnt))).toEqual([]);
    expect(findPatterns(mistakes(...SLIPS, learnt, learnt, learnt))).toMatchObject([
      { kind: 'learnt', example: { given: '49', times: 3 } },
    ]);
    expect(findPatterns(mistakes(learnt, learnt, learnt))).toMatchObject([{ kind: 'neighbour' }]);
  });

  it('takes 049 for 49, and running out of time for no mistake', () => {
    const made = ['49', '049', '', '0049', ''].map((given, minute) => ({
      question: asked('7 × 8 = ?'),
      given,
      minute,
    }));
    expect(findPatterns(made)).toMatchObject([{ outOf: 3, example: { given: '49', times: 3 } }]);
    expect(mistakeKind(asked('7 × 1 = ?'), '')).toBe('unexplained');
  });

  it.each(['sameLength', 'near'])('is found in under 1 in 20 who guess (%s)', (way) => {
    const random = seedRandom(way);
    const pupils = Array.from({ length: 400 }, (_, pupil) => {
      const source = {
        ...DEFAULT_SOURCE,
        operations: [pick(random, [...OPERATIONS])],
        tables: pick(random, [[7], DEFAULT_SOURCE.tables]),
      };
      return dealArithmetic(source, { count: 5 + (pupil % 60), oneTable: false }, random).map(
        (question) => ({
          question,
          given: pick(random, guesses(question)[Number(way === 'near')]!),
          minute: 0,
        }),
      );
    });
    expect(pupils.filter((made) => findPatterns(made).length > 0).length).toBeLessThan(20);
  });
});
