import type { ImportOptions } from '../types';
import { findHeader, plainWords, roleOf } from './headings';
import { commonWidth, filledCells, type Row } from './rows';

const LANGUAGES = [
  'english|ingles|anglais|englisch|inglese|engels',
  'spanish|espanol|castellano|espagnol|spanisch',
  'french|frances|francais|franzosisch|frans',
  'german|aleman|allemand|deutsch',
  'italian|italiano|italien',
  'portuguese|portugues|portugais',
  'latin|latein',
  'dutch|nederlands',
  'polish|polski',
  'welsh|cymraeg',
  'irish|gaeilge',
  'russian',
  'japanese',
  'chinese|mandarin',
  'korean',
  'arabic',
];
/** What teachers write over two columns. A language's names are one label. */
const LABELS = [
  ...LANGUAGES.map((names) => `(${names})( (word|term|phrase|meaning|translation)s?)?`),
  ...`country capital(.city)? state element symbol event date year author book word term meaning
      verb infinitive past(.tense|.simple)? singular plural synonym antonym opposite fraction
      decimal percent(age)? sum result`.split(/\s+/),
].map((pattern) => new RegExp(`^(${pattern})$`));

/** "Spanish, English" is a header, while "español, Spanish" is a word to learn. */
function hasTwoLabels({ cells }: Row): boolean {
  const filled = cells.filter(Boolean);
  const labels = filled.map((cell) => LABELS.findIndex((label) => label.test(plainWords(cell))));
  const isCapitalised = filled.every((cell) => /^\p{Lu}/u.test(cell));
  const areLanguages = labels.every((label) => label < LANGUAGES.length);
  const areTwo = labels.length === 2 && !labels.includes(-1) && labels[0] !== labels[1];
  return areTwo && (areLanguages || isCapitalised);
}

/** Two bare words above rows that all ask something are headings in some other language. */
function standsOut(first: Row, later: Row[]): boolean {
  const isBare = first.cells.every((cell) => /^[\p{L}\p{M}]*$/u.test(cell));
  const asks = ({ cells }: Row): boolean => cells.some((cell) => /[?？؟]$/.test(cell));
  return isBare && later.length > 1 && later.every(asks);
}

function hasKnownHeading({ cells }: Row): boolean {
  const roles = cells.filter(Boolean).map((cell) => (cell.length > 2 ? roleOf(cell) : undefined));
  // "word, palabra" is a translation.
  return new Set(roles).size > 1 && (roles.includes('question') || roles.includes('answer'));
}

export function chooseHeader(
  rows: Row[],
  options: ImportOptions,
): { header?: Row; isSure: boolean } {
  if (options.headerRow !== undefined) {
    return { header: rows.find(({ number }) => number === options.headerRow), isSure: true };
  }
  const header = findHeader(rows);
  if (header) return { header, isSure: true };
  const width = commonWidth(rows);
  const [first, ...later] = rows.filter((row) => filledCells(row) >= width);
  if (!first) return { isSure: true };
  if (hasTwoLabels(first)) return { header: first, isSure: true };
  const mayBeHeader = hasKnownHeading(first) || standsOut(first, later);
  return mayBeHeader ? { header: first, isSure: false } : { isSure: true };
}
