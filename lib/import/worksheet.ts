import { DECIMAL_MARKS } from '@/lib/questions/decimal-mark';
import { plainMaths } from '@/lib/questions/symbols';
import { numberIn } from '@/lib/questions/written-number';
import { Unreadable } from './errors';
import { noteReading } from './file-numbers';
import { takeLines } from './lines';
import { solveSum } from './solve-sum';
import type { Entry } from './types';

// A worksheet gives no answers, and the "=" and "-" of its sums would pass for a list's separator.

const LONGEST_LINE = 200;
const MAY_BE_SUM = /[=＝]|\p{Nd} ?[-–−+x×*÷] ?\p{Nd}/iu;
const ITEM_NUMBER = /^\(?(\d{1,3}|[a-z])[.)]\s+(?=[^-+×*÷/:=\s]|-\d)/i;
const BLANK = /_+|\?+|\.{3,}|[□☐▢◻⬜]|\[ ?\]|\( ?\)/g;
const ENDS_OPEN = /[^-,;:|> ] ?= ?\??$/;
/** A "?" that stands for a number or a sign. The one in "6 × 7? = 42" only asks. */
const UNKNOWN = /(^|[-+×*·÷/:(=]|\bof) ?\?|\? ?[-+×*·÷/:\d]/;
const ONLY_MATHS = /^[-+×*·÷/:()?=\d., ]+$/;
const BARE_SUM = /^\d+ ?[+×*÷] ?\d+$/;
/** Alone this is a pair of numbers, and among other bare sums a subtraction. */
const BARE_DIFFERENCE = /^\d+ ?- ?\d+$/;
const WITH_ANSWER = /^(.*=.*?)(?: [-–—] |, ?|: ?)(-?\d+)$/;

/** With "?" for its blank or its letter, and "×" for an x that multiplies. */
function plainSum(sum: string): string {
  const plain = plainMaths(sum)
    .replace(BLANK, '?')
    .replace(/([\d)?]) ?x ?(?=[\d(?]|-\d)/gi, '$1×');
  const hasOneLetter = /^\P{L}*[xyn]\P{L}*$/u.test(plain) && /[-+×*÷/]|\dx/.test(plain);
  return hasOneLetter ? plain.replace(/(\d)(?=[xyn])/, '$1×').replace(/[xyn]/, '?') : plain;
}

/** Of "7 + ? = 10, 3", the part before its answer. */
function withoutAnswer(item: string): string {
  const [, sum = '', answer = ''] = WITH_ANSWER.exec(item) ?? [];
  const isAnswer = DECIMAL_MARKS.some(
    (mark) => sum && numberIn(solveSum(plainSum(sum), mark) ?? '', mark) === Number(answer),
  );
  return isAnswer ? sum.trim() : item;
}

const unnumbered = (item: string): string => item.trim().replace(ITEM_NUMBER, '');

function isOpen(item: string): boolean {
  // "What is 6 × 7 = ? - 42" is a pair of a list.
  if (/\p{L}{2}.*=.*( [-–—]|:) \S/u.test(item)) return false;
  const sum = plainSum(withoutAnswer(item));
  const [left = '', right, another] = sum.split('=');
  if (right === undefined || another !== undefined || /[\t;|]|, |,\d+,/.test(withoutAnswer(item)))
    return false;
  if (ENDS_OPEN.test(sum)) return /\d/.test(left);
  return UNKNOWN.test(sum) && /\d/.test(right) && ONLY_MATHS.test(right);
}

/** The sums on a line that holds nothing else, side by side or alone. */
function sumsOn(line: string, bare: RegExp[]): string[] {
  if (line.length > LONGEST_LINE || !MAY_BE_SUM.test(line)) return [];
  const isSum = (item: string): boolean =>
    isOpen(item) || bare.some((shape) => shape.test(plainSum(item)));
  const items = line
    .trim()
    .split(/(?<![.)])(?:\t| {2})\s*/)
    .map(unnumbered);
  return [items, [unnumbered(line)]].find((each) => each.every(isSum))?.map(withoutAnswer) ?? [];
}

export const isSumLine = (line: string): boolean => sumsOn(line, [BARE_SUM]).length > 0;

/** Takes the unanswered sums out of a list, as questions whose answers are worked out. */
export function takeSums(text: string, separator = '='): { entries: Entry[]; rest: string } {
  const hasBareSums = text.split('\n').some((line) => !line.includes('=') && isSumLine(line));
  const bare = hasBareSums ? [BARE_SUM, BARE_DIFFERENCE] : [];
  const isAnswered = (line: string): boolean => line.split('=')[1]?.includes(separator) ?? false;
  const { taken, rest } = takeLines(
    text,
    (line) => !isAnswered(line) && sumsOn(line, bare).length > 0,
  );
  const entries = taken.flatMap(({ place, excerpt }) =>
    sumsOn(excerpt, bare).map((prompt): Entry => ({
      place,
      excerpt: prompt,
      read(note, mark) {
        const answer = solveSum(plainSum(prompt), mark);
        if (answer === undefined) throw new Unreadable('unsolvedSum');
        note('workedOut', answer);
        for (const number of prompt.match(/\d+([.,]\d+)+/g) ?? []) noteReading(number, mark, note);
        return { kind: 'text', prompt, accepted: [answer] };
      },
    })),
  );
  return { entries, rest };
}
