import { type DecimalMark, swapMarks } from './decimal-mark';
import { plainMaths, unifySymbols } from './symbols';

const DECIMAL = /^(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/;
const FRACTION = /^(?:(\d+) )?(\d+) ?\/ ?(\d+)$/;
const GROUPED_BY_COMMAS = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const GROUPED_BY_POINTS = /^[1-9]\d{0,2}(\.\d{3})+(\.\d{3}|,\d+)$/;
const GROUPED_BY_SPACES = /^[1-9]\d{0,2}( \d{3})+([.,]\d+)?$/;
/** The only shape that is a number under both conventions, and not the same one. */
const EITHER_WAY = /^([-+] ?)?[1-9]\d{0,2}[.,]\d{3}$/;

/** Every number that the text can mean: none, one, or two for the likes of "1,500". */
export function numberReadings(text: string): number[] {
  const signed = unifySymbols(text).toLowerCase();
  const digits = signed.replace(/^[-+] ?/, '');
  const decimal = (spelling: string): number => Number(spelling.replace(',', '.'));
  const readings: number[] = [];
  if (DECIMAL.test(digits)) readings.push(decimal(digits));
  if (GROUPED_BY_COMMAS.test(digits)) readings.push(Number(digits.replace(/,/g, '')));
  if (GROUPED_BY_POINTS.test(digits)) readings.push(decimal(digits.replace(/\./g, '')));
  if (GROUPED_BY_SPACES.test(digits)) readings.push(decimal(digits.replace(/ /g, '')));
  const fraction = FRACTION.exec(digits);
  if (fraction) readings.push(Number(fraction[1] ?? 0) + Number(fraction[2]) / Number(fraction[3]));
  return readings
    .filter(Number.isFinite)
    .map((reading) => (signed.startsWith('-') ? 0 - reading : reading));
}

/** Whether the set's decimal mark decides what the text means, as it does for "1,250". */
export const dependsOnMark = (text: string): boolean => EITHER_WAY.test(plainMaths(text));

/** The one number that the text means. "0,5" can only be a half, so it is one in any set. */
export function numberIn(text: string, mark: DecimalMark): number | undefined {
  // Arabic has marks of its own for decimals and for thousands.
  const plain = plainMaths(text)
    .replace(/٫/g, mark === 'point' ? '.' : ',')
    .replace(/٬/g, ' ');
  const isGrouped = EITHER_WAY.test(plain) && plain.includes(mark === 'point' ? ',' : '.');
  return numberReadings(isGrouped ? plain.replace(/[.,]/, '') : plain)[0];
}

/** Keeps what the text means as it moves from one convention to another. */
export const rewriteNumber = (text: string, from: DecimalMark, to: DecimalMark): string =>
  from !== to && dependsOnMark(text) ? swapMarks(text) : text;

export function isWithin(number: number, value: number, tolerance: number): boolean {
  // In binary, 3.15 − 3.14 is a hair over 0.01.
  const rounding = 2 * Number.EPSILON * (Math.abs(value) + tolerance);
  return Math.abs(number - value) <= tolerance + rounding;
}

const LONGEST_PLAIN_DECIMAL = 15;
const LARGEST_DENOMINATOR = 1000;

/** A third reads "1/3", not "0.3333333333333333". */
export function formatNumber(value: number, mark: DecimalMark = 'point'): string {
  const plain = mark === 'point' ? String(value) : swapMarks(String(value));
  if (plain.length <= LONGEST_PLAIN_DECIMAL || plain.includes('e') || Math.abs(value) > 1e6) {
    return plain;
  }
  for (let denominator = 3; denominator <= LARGEST_DENOMINATOR; denominator++) {
    const numerator = Math.round(value * denominator);
    if (numerator / denominator === value) return `${numerator}/${denominator}`;
  }
  return plain;
}
