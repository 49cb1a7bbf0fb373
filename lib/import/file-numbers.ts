import type { DecimalMark } from '@/lib/questions/decimal-mark';
import { plainMaths } from '@/lib/questions/symbols';
import { dependsOnMark, numberIn } from '@/lib/questions/written-number';
import type { Note } from './types';

const LONGEST_SAMPLE = 60;
const WITH_POINT = /^(\d+\.\d+|\d{1,3}(,\d{3})+(\.\d+)?)$/;
const WITH_COMMA = /^(\d+,\d+|\d{1,3}(\.\d{3})+(,\d+)?)$/;
/** In a sentence "3.2" may be a chapter, and in brackets "2,5" a point on a grid. */
const NO_SAMPLE = /\p{L}{4}|[([{]/u;

/** The mark that most of the texts show, going by the numbers that can be read only one way. */
export function markShownBy(texts: string[]): DecimalMark | undefined {
  const numbers = texts
    .filter((text) => text.length <= LONGEST_SAMPLE && /[.,]/.test(text) && !NO_SAMPLE.test(text))
    .flatMap((text) => plainMaths(text).match(/\d+([.,]\d+)+/g) ?? [])
    .filter((number) => !dependsOnMark(number));
  const count = (shape: RegExp): number => numbers.filter((number) => shape.test(number)).length;
  const lead = count(WITH_POINT) - count(WITH_COMMA);
  if (lead === 0) return undefined;
  return lead > 0 ? 'point' : 'comma';
}

/** How a number such as "1.000" is read. */
export const readingOf = (text: string, mark: DecimalMark): 'readAsThousands' | 'readAsDecimal' =>
  Math.abs(numberIn(text, mark) ?? 0) >= 1000 ? 'readAsThousands' : 'readAsDecimal';

export function noteReading(text: string, mark: DecimalMark, note: Note): void {
  if (dependsOnMark(text)) note(readingOf(text, mark), text);
}
