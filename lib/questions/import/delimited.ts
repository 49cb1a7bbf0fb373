import { CsvError, type Options, parse } from 'csv-parse/sync';
import { MAX_ENTRIES } from './collect';
import { RefusedFile } from './errors';
import { findHeader } from './table/headings';
import { commonWidth, filledCells, MAX_COLUMNS, type Row } from './table/rows';
import { readTable } from './table/table';
import type { ImportOptions, Reading } from './types';

const SEPARATORS = ['\t', ';', ',', '|', '---', ' -- ', ' - ', ' – ', ' — ', '->', '→', '=', ':'];
const SAMPLE_ROWS = 60;
const SAMPLE_LENGTH = 100_000;
const NEWLINE = 10;

/** The line under the headings of a Markdown table. */
const isRule = (cells: string[]): boolean =>
  cells[0] === '' && cells.every((cell) => /^(:?-{3,}:?)?$/.test(cell));

/** A line whose quotes are not CSV's, such as `5" nail` or a quotation in a term list. */
function looseRow(line: Buffer, number: number, options: Options): Row {
  try {
    return { number, cells: parse(line, { ...options, trim: false, relax_quotes: true })[0] ?? [] };
  } catch {
    return { number, cells: [line.toString()], openQuote: true };
  }
}

function splitRows(text: string, delimiter: string, limit: number): Row[] {
  const options: Options = { delimiter, record_delimiter: '\n', relax_column_count: true };
  const rows: Row[] = [];
  const add = (row: Row): void => {
    const cells = row.cells.slice(0, MAX_COLUMNS).map((cell) => cell.trim());
    if (cells.some(Boolean) && !isRule(cells)) rows.push({ ...row, cells });
  };
  let rest = Buffer.from(text);
  let number = 1;
  // Strict parsing stops at a stray quote, which would otherwise swallow the rows after it.
  while (rest.length > 0 && rows.length <= limit) {
    let consumed = 0;
    try {
      parse(rest, {
        ...options,
        // Trimming lets a quote follow ", ", but it would eat a separator made of white space.
        trim: delimiter.trim() === delimiter,
        on_record(cells, { bytes }) {
          if (rows.length <= limit) add({ number, cells });
          number += cells.join('').split('\n').length;
          consumed = bytes;
          return null;
        },
      });
      break;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      const end = rest.includes(NEWLINE, consumed) ? rest.indexOf(NEWLINE, consumed) : rest.length;
      add(looseRow(rest.subarray(consumed, end), number++, options));
      rest = rest.subarray(end + 1);
    }
  }
  return rows;
}

/** The separator that gives known headings, or else the one that cuts the most rows alike. */
function findSeparator(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const fits = SEPARATORS.filter((separator) => sample.includes(separator)).map((separator) => {
    const rows = splitRows(sample, separator, SAMPLE_ROWS);
    const width = commonWidth(rows);
    const cut = rows.filter((row) => filledCells(row) > 1).length / rows.length;
    const alike = rows.filter((row) => filledCells(row) === width).length / rows.length;
    return { separator, headerRow: findHeader(rows)?.number ?? 0, cut, score: cut + alike };
  });
  const [certain] = fits.filter((fit) => fit.headerRow).sort((a, b) => a.headerRow - b.headerRow);
  if (certain) return certain.separator;
  const [best, second] = fits.filter(({ cut }) => cut >= 0.5).sort((a, b) => b.score - a.score);
  // Nobody types a tab inside a term.
  if (fits.some(({ separator, cut }) => separator === '\t' && cut >= 0.5)) return '\t';
  return second && best && second.cut >= best.cut ? undefined : best?.separator;
}

/** CSV, TSV and term lists such as Quizlet's. */
export function readDelimited(source: string, options: ImportOptions): Reading {
  const [declaration = '', declared] = /^"?sep=(.)"?(?=\n)/i.exec(source) ?? [];
  const body = source.slice(declaration.length);
  const text = options.rowSeparator ? body.replaceAll(options.rowSeparator, '\n') : body;
  const separator = options.separator ?? declared ?? findSeparator(text);
  if (!separator) return { format: 'table', entries: [], ask: 'separator' };
  const rows = splitRows(text, separator, MAX_ENTRIES);
  if (rows.length > MAX_ENTRIES) throw new RefusedFile('manyQuestions');
  return { format: 'table', ...readTable(rows, options, { separator, sheets: [] }) };
}

/** Whether the text is surely a table, whatever else its cells may look like. */
export function looksLikeTable(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const lines = sample.split('\n').filter((line) => line.trim());
  const tabbed = lines.filter(
    (line) => /^[^{]*\S\t+\S/.test(line) && !/^\s*(\w[).]\t|[=~])/.test(line),
  );
  return (
    tabbed.length > lines.length / 2 ||
    [',', ';', '\t'].some((separator) => findHeader(splitRows(sample, separator, SAMPLE_ROWS)))
  );
}
