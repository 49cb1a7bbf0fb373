import { MAX_ENTRIES } from '../collect';
import { RefusedFile } from '../errors';
import type { ImportOptions, Reading } from '../types';
import { findSeparators } from './separator';
import { splitRows } from './split';
import { readTable } from './table';

/** Excel's "sep=;", and the settings at the top of an Anki export. */
const PREAMBLE = /^(?:"?sep=(.)"?\n|(?:#[a-z ]+:.*\n)+)/;
const ANKI_EXTRA_COLUMN = /^#(?:tags|deck|notetype|guid) column: ?(\d+)/gm;

/** Quizlet's other ways to part its cards, "a,b;c,d" and a blank line, as one card a line. */
function oneCardALine(text: string): string {
  // Enough cards to be refused for their number, even if the first and last are empty.
  const cards = text
    .trim()
    .split(/;+/, MAX_ENTRIES + 3)
    .filter(Boolean);
  const isCard = (card: string): boolean => /^[^\t,\n]+[\t,][^\t\n]+$/.test(card);
  if (cards.length > 2 && cards.every(isCard)) return cards.join('\n');
  const paragraphs = text.trim().split(/\n{2,}/);
  const isTwoLines = (card: string): boolean => /^[^\t\n]+\n[^\t\n]+$/.test(card);
  if (paragraphs.length < 2 || !paragraphs.every(isTwoLines)) return text;
  const isAsking = paragraphs.every((card) => /\?\s*\n/.test(card));
  const isList = !isAsking && findSeparators(text).length > 0;
  // The added line break keeps the numbers of later lines.
  return isList ? text : text.replace(/^(.+)\n(.+)/gm, '$1\t$2\n');
}

/** CSV, TSV and term lists such as Quizlet's. */
export function readDelimited(source: string, options: ImportOptions): Reading {
  const [preamble = '', declared] = PREAMBLE.exec(source) ?? [];
  const body = preamble.replace(/.+/g, '') + source.slice(preamble.length);
  const given = options.separator ?? declared;
  const parted = options.rowSeparator ? body.replaceAll(options.rowSeparator, '\n') : body;
  const text = given ? parted : oneCardALine(parted);
  const separators = given ? [given] : findSeparators(text);
  const [separator] = separators;
  if (!separator || separators.length > 1) {
    return { format: 'table', entries: [], ask: 'separator', separators };
  }
  const rows = splitRows(text, separator, MAX_ENTRIES);
  if (rows.length > MAX_ENTRIES) throw new RefusedFile('manyQuestions');
  const extras = new Set(Array.from(preamble.matchAll(ANKI_EXTRA_COLUMN), ([, n]) => Number(n)));
  for (const row of rows) row.cells = row.cells.filter((_, column) => !extras.has(column + 1));
  return { format: 'table', ...readTable(rows, options, { separator, sheets: [] }) };
}
