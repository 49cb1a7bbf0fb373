const DECIMAL = /^(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/;
const FRACTION = /^(?:(\d+) )?(\d+) ?\/ ?(\d+)$/;
const GROUPED_BY_COMMAS = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const GROUPED_BY_POINTS = /^[1-9]\d{0,2}(\.\d{3})+(\.\d{3}|,\d+)$/;
const GROUPED_BY_SPACES = /^[1-9]\d{0,2}( \d{3})+([.,]\d+)?$/;

/**
 * One spelling for what keyboards and word processors write in several. NFKC alone would turn
 * 1½ into 11/2 and 10² into 102.
 */
export function unifySymbols(text: string): string {
  return text
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, '^$&')
    .replace(/[‘’‚‛´`ʼ′]/g, "'")
    .replace(/[“”„‟«»″]/g, '"')
    .normalize('NFKC')
    .replace(/[\u2010-\u2015−]/g, '-')
    .replace(/⁄/g, '/')
    .replace(/[\u00ad\u200b-\u200f\u2060]|\ufe0f/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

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

export function isWithin(number: number, value: number, tolerance: number): boolean {
  // In binary, 3.15 − 3.14 is a hair over 0.01.
  const rounding = 2 * Number.EPSILON * (Math.abs(value) + tolerance);
  return Math.abs(number - value) <= tolerance + rounding;
}

const LONGEST_PLAIN_DECIMAL = 15;
const LARGEST_DENOMINATOR = 1000;

/** A third reads "1/3", not "0.3333333333333333". */
export function formatNumber(value: number): string {
  const plain = String(value);
  if (plain.length <= LONGEST_PLAIN_DECIMAL || plain.includes('e') || Math.abs(value) > 1e6) {
    return plain;
  }
  for (let denominator = 3; denominator <= LARGEST_DENOMINATOR; denominator++) {
    const numerator = Math.round(value * denominator);
    if (numerator / denominator === value) return `${numerator}/${denominator}`;
  }
  return plain;
}
