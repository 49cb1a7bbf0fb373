import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DECIMAL_MARKS, type DecimalMark, decimalMarkOf } from '@/lib/questions/decimal-mark';
import { judgeWritten, shownAnswer } from '@/lib/questions/judge';
import type { AnswerKey, DealtQuestion } from '@/lib/questions/question';
import { numberIn, rewriteNumber } from '@/lib/questions/written-number';
import { recordedAnswer } from '@/lib/store/reports/right-answer';
import { anyQuestion } from '../../support/any-question';

function dealt(key: string | number, decimalMark?: DecimalMark, prompt = '?'): DealtQuestion {
  const answer: AnswerKey =
    typeof key === 'string'
      ? { kind: 'text', accepted: [key] }
      : { kind: 'number', value: key, tolerance: 0 };
  return { ...answer, id: 'q', prompt, object: '🎈', accentsMatter: false, decimalMark };
}

test.each<[string | number, string, DecimalMark]>([
  ['20.000', '20', 'point'],
  ['20.000', '20000', 'comma'],
  ['3,750', '3750', 'point'],
  ['3,750', '3,75', 'comma'],
  ['3,750', '3 3/4', 'comma'],
  ['4000', '4.000', 'comma'],
  ['4000', '4,000', 'point'],
  [4000, '4.000', 'comma'],
  [4000, '4,000', 'point'],
  [18, '18,000', 'comma'],
  [18, '18.000', 'point'],
  [-2.125, '− 2,125', 'comma'],
])('the key %s takes %s only with a decimal %s', (key, typed, mark) => {
  const takers = DECIMAL_MARKS.filter((each) => judgeWritten(dealt(key, each), typed));
  expect(takers).toEqual([mark]);
});

describe.each(DECIMAL_MARKS)('with a decimal %s', (mark) => {
  test.each<[string | number, string]>([
    [0.125, '0,125'],
    [2.5, '2,5'],
    ['2,5', '2.5'],
    [3_000_000, '3.000.000'],
    [4000, '4 000'],
    [1234.5, '1.234,5'],
    ['4 × 7', '4 x 7'],
    ['4 × 7', '4*7'],
    ['4 · 7', '4X7'],
    ['12 ÷ 5', '12/5'],
    ['x ≤ 4', 'x<=4'],
    ['72', '٧٢'],
    [72, '۷۲'],
    [72, '७२'],
    [1.375, '١٫٣٧٥'],
    [1375, '١٬٣٧٥'],
    ['−8', 'ー8'],
    [-8, 'ｰ８'],
    [2.5, '２。５'],
    [2.5, '2.5.'],
    ['3ⁿ', '3^n'],
    ['y⁻²', 'y^(-2)'],
    ['aⁿ⁺¹', 'a^(n+1)'],
    ['24 cm²', '24cm2'],
    ['24 m²', '24m2'],
    ['24 m²', '24m^2'],
    ['9.8 m/s²', '9.8m/s2'],
    ['Mg²⁺', 'mg2+'],
    ['Mg^2+', 'mg2+'],
    ['CO₂', 'co2'],
    ['3ʳᵈ', '3rd'],
    ['The cat sleeps.', 'the cat sleeps'],
    ['the cat sleeps', 'The cat sleeps.'],
    ['¿Qué hora es?', 'que hora es'],
    ['¿Qué hora es?', 'que hora es?'],
    ['猫です。', '猫です'],
  ])('the key %s takes %s', (key, typed) => {
    expect(judgeWritten(dealt(key, mark), typed)).toBe(true);
  });

  test.each([
    ['3^n', '3n'],
    ['3ⁿ', '3n'],
    ['3n', '3^n'],
    ['y^-2', 'y-2'],
    ['y⁻²', 'y-2'],
    ['y²', 'y2'],
    ['m^2', 'm2'],
    ['3s^2', '3s2'],
    ['aⁿ⁺¹', 'a^n+1'],
    ['(a+b)^2', '(a+b)2'],
    ['3 × 2', '3x^2'],
    ['10²', '102'],
    ['11₂', '112'],
    ['1½', '11/2'],
    ['6!', '6'],
    ['n!', 'n'],
    ['0.6...', '0.6'],
    ['.', ''],
    ['Who is it?', 'Who is it.'],
    ['コーヒー', 'コ-ヒ-'],
    ['007', '7'],
  ])('the key %s refuses %s', (key, typed) => {
    expect(judgeWritten(dealt(key, mark), typed)).toBe(false);
  });

  test('a question that asks for the punctuation needs it', () => {
    const question = dealt('Who is it?', mark, 'Punctuate: who is it');
    expect(judgeWritten(question, 'Who is it')).toBe(false);
    expect(judgeWritten(question, 'Who is it?')).toBe(true);
  });

  test.each([
    ['Paris.', 'Is the capital of France Paris or Lyon?', 'Paris'],
    ['New York.', 'Which is larger: Boston or New York?', 'New York'],
    ['Happy.', 'Opposite of unhappy?', 'happy'],
  ])('%s needs no full stop just because "%s" mentions it', (key, prompt, typed) => {
    expect(judgeWritten(dealt(key, mark, prompt), typed)).toBe(true);
  });

  test('the answer that is shown is judged right', () => {
    const thousandths = fc.integer().map((count) => dealt((count % 1e6) / 1000));
    fc.assert(
      fc.property(fc.oneof(anyQuestion, thousandths), (written) => {
        const question = { ...dealt('', mark), ...written, decimalMark: mark };
        return judgeWritten(question, shownAnswer(question));
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('a number keeps its value when it moves to either convention', () => {
    fc.assert(
      fc.property(
        fc.stringMatching(/^-?\d{1,4}([., ]\d{2,4}){0,2}$/),
        fc.constantFrom(...DECIMAL_MARKS),
        (text, to) => numberIn(rewriteNumber(text, mark, to), to) === numberIn(text, mark),
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});

test.each<[string | number, string, boolean]>([
  ['20.000', '20', true],
  ['3,750', '3750', true],
  [18, '18,000', true],
  [18_000, '18,000', true],
  [4000, '4.000', false],
  ['3^n', '3n', true],
  ['y^-2', 'y-2', true],
  ['4 × 7', '4 x 7', false],
  [72, '٧٢', false],
  ['−8', 'ー8', false],
  ['The cat sleeps.', 'the cat sleeps', false],
])('a round dealt with no decimal mark replays %s and %s as %s', (key, typed, verdict) => {
  expect(judgeWritten(dealt(key), typed)).toBe(verdict);
});

test('pupils see a number with the set’s mark, and reports keep its row unless it would mislead', () => {
  expect(shownAnswer(dealt(0.5, 'comma'))).toBe('0,5');
  expect(recordedAnswer(dealt(0.5, 'comma'))).toBe(recordedAnswer(dealt(0.5)));
  expect(recordedAnswer(dealt(1.125, 'comma'))).toBe('1,125');
});

test.each([
  ['en', 'point'],
  ['es', 'comma'],
  ['es-MX', 'point'],
  ['fr-CA', 'comma'],
])('%s writes a decimal %s', (locale, mark) => {
  expect(decimalMarkOf(locale)).toBe(mark);
});
