import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgeWritten, shownAnswer } from '@/lib/questions/judge';
import type { AnswerKey, DealtQuestion } from '@/lib/questions/question';
import { seedRandom } from '@/lib/questions/random';
import { dealWritten } from '@/lib/questions/written-deal';
import { anyQuestion } from '../../support/any-question';

function dealt(key: AnswerKey, accentsMatter = false): DealtQuestion {
  return { ...key, id: 'q', prompt: '?', object: '🎈', accentsMatter };
}
const text = (answer: string, accentsMatter = false): DealtQuestion =>
  dealt({ kind: 'text', accepted: ['something else', answer] }, accentsMatter);
const number = (value: number, tolerance = 0): DealtQuestion =>
  dealt({ kind: 'number', value, tolerance });

test.each([
  ['New York', '  new   YORK '],
  ['l’été', "L'ETE"],
  ['“yes”', '"yes"'],
  ['Straße', 'STRASSE'],
  ['cœur', 'coeur'],
  ['H₂O', 'h2o'],
  ['x²', 'x^2'],
  ['abc', 'ａｂｃ'],
  ['−3', '-3'],
  ['1½', '1 1/2'],
  ['0.5', ',50'],
  ['0.5', '1/2'],
  ['1/2', '0,5'],
  ['1,000', '1000'],
])('the answer %s takes %s', (answer, typed) => {
  expect(judgeWritten(text(answer), typed)).toBe(true);
});

test.each([
  ['dog', ''],
  ['dog', 'dogs'],
  ['007', '7'],
  ['4', '8/2'],
  ['1½', '11/2'],
  ['10²', '102'],
  ['1,000', '1'],
  ['≠', '='],
  ['かき', 'かぎ'],
])('the answer %s refuses %s', (answer, typed) => {
  expect(judgeWritten(text(answer), typed)).toBe(false);
});

test.each([
  ['Write 1/2 as a decimal.', '0.5', '1/2'],
  ['Simplify 2/4.', '1/2', '4/8'],
  ['Write 25% as a fraction.', '1/4', '0.25'],
])('"%s" asks for the form %s, and refuses %s', (prompt, answer, typed) => {
  expect(judgeWritten({ ...text(answer), prompt }, typed)).toBe(false);
  expect(judgeWritten({ ...text(answer), prompt }, answer)).toBe(true);
});

test('accents matter only if the teacher says so, and never how they are encoded', () => {
  expect(judgeWritten(text('niño'), 'nino')).toBe(true);
  expect(judgeWritten(text('niño', true), 'nino')).toBe(false);
  expect(judgeWritten(text('niño', true), 'NIN\u0303O')).toBe(true);
});

test.each(['0,5', '.5', '1/2', '½', '+0.50', ' 2 / 4 ', '5e-1'])('%s is a half', (typed) => {
  expect(judgeWritten(number(0.5), typed)).toBe(true);
});

test.each(['', ' ', '0/0', '0x0', 'zero', '-', '0 0', 'NaN'])('"%s" is not 0', (typed) => {
  expect(judgeWritten(number(0), typed)).toBe(false);
});

test('a tolerance includes its ends, and thousands may be grouped', () => {
  const verdicts = ['3.13', '3.15', '3.1501', '-3.14'].map((typed) =>
    judgeWritten(number(3.14, 0.01), typed),
  );
  expect(verdicts).toEqual([true, true, false, false]);
  for (const typed of ['1,250,000', '1 250 000', '1.250.000']) {
    expect(judgeWritten(number(1_250_000), typed)).toBe(true);
  }
});

test('choices that differ only in case are different choices', () => {
  const choices = [
    { text: 'Co', right: true },
    { text: 'CO', right: false },
  ];
  expect(judgeWritten(dealt({ kind: 'choice', choices }), 'CO')).toBe(false);
});

test('the answer that is shown is always judged right', () => {
  expect(shownAnswer(number(1 / 3))).toBe('1/3');
  fc.assert(
    fc.property(anyQuestion, fc.boolean(), (question, accentsMatter) =>
      judgeWritten({ ...question, id: 'q', object: '🎈', accentsMatter }, shownAnswer(question)),
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('default objects are distinct, and never picture a word of the round', () => {
  const answers = ['tortuga', 'Rockets', 'la clé', 'whale', '🎈', ...'fghijkl'];
  const questions = answers.map((answer, index) => ({
    id: answer,
    kind: 'text' as const,
    prompt: 'Translate',
    accepted: [answer],
    object: index === 0 ? '👑' : undefined,
  }));
  for (let seed = 0; seed < 30; seed++) {
    const objects = dealWritten(questions, false, seedRandom(`${seed}`)).map(
      ({ object }) => object,
    );
    expect(objects[0]).toBe('👑');
    expect(new Set(objects).size).toBe(12);
    expect(objects.join()).not.toMatch(/🐢|🚀|🔑|🐳|🎈/u);
  }
});

test('choices are shuffled, but "None of the above" stays last', () => {
  const choices = ['a', 'None of the above', 'b', 'c'].map((text) => ({
    text,
    right: text === 'a',
  }));
  const orders = Array.from({ length: 60 }, (_, seed) => {
    const [question] = dealWritten(
      [{ id: 'q', prompt: '?', kind: 'choice', choices }],
      false,
      seedRandom(`${seed}`),
    );
    return question?.kind === 'choice' ? question.choices.map(({ text }) => text[0]).join('') : '';
  });
  expect([...new Set(orders)].sort()).toEqual(['abcN', 'acbN', 'bacN', 'bcaN', 'cabN', 'cbaN']);
});
