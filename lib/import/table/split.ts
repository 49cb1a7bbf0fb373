import { CsvError, type Options, parse } from 'csv-parse/sync';
import { filledCells, MAX_COLUMNS, type Row } from './rows';

const NEWLINE = 10;
const BACKSLASHED_CELL = /(?<=^|[,;\t|] ?)"(?:[^"\\]|\\.){0,5000}"(?=[,;\t|]|$)/gm;
/** The parser's own limit would count empty rows too. */
const ENOUGH_ROWS = new Error('Enough rows');

/** A word processor changes some of a list's dashes and not others, and a web page its spaces. */
const SPACED_DASHES = [...'-–—'].flatMap((dash) =>
  [' ', '\u00a0'].flatMap((space) => [`${space}${dash} `, `${space}${dash}\u00a0`]),
);

export const spellingsOf = (separator: string): string[] =>
  separator === ' - ' ? SPACED_DASHES : [separator];

export const isOfSpreadsheets = (separator: string): boolean => /^[,;\t]$/.test(separator);

/** The line under the headings of a Markdown table. */
export const isRule = ({ cells }: Row): boolean =>
  cells.some((cell) => cell.includes('---')) && cells.every((cell) => /^(:?-{3,}:?)?$/.test(cell));

/** Databases and scripts write \" for a quotation mark in a cell, where CSV has "". */
function withDoubledQuotes(text: string): string {
  if (!text.match(BACKSLASHED_CELL)?.some((cell) => cell.includes('\\"'))) return text;
  return text.replace(BACKSLASHED_CELL, (cell) =>
    cell.replace(/\\["\\]/g, (escaped) => (escaped === '\\"' ? '""' : '\\')),
  );
}

/** A line whose quotes are not CSV's, such as `5" nail` or a quotation in a term list. */
function looseRow(line: Buffer, number: number, options: Options): Row {
  try {
    return { number, cells: parse(line, { ...options, trim: false, relax_quotes: true })[0] ?? [] };
  } catch {
    return { number, cells: [line.toString()], openQuote: true };
  }
}

function parseRows(text: string, separator: string, limit: number): Row[] {
  const delimiter = spellingsOf(separator);
  const options: Options = { delimiter, record_delimiter: '\n', relax_column_count: true };
  const rows: Row[] = [];
  const add = (row: Row): void => {
    const cells = row.cells.slice(0, MAX_COLUMNS).map((cell) => cell.trim());
    if (cells.some(Boolean)) rows.push({ ...row, cells });
  };
  let rest = Buffer.from(text);
  let number = 1;
  let mayHaveBackslashes = text.includes('\\"');
  // Strict parsing stops at a stray quote, which would otherwise swallow the rows after it.
  while (rest.length > 0 && rows.length <= limit) {
    let consumed = 0;
    try {
      parse(rest, {
        ...options,
        // Trimming lets a quote follow ", ", but it would eat a separator made of white space.
        trim: separator.trim() === separator,
        on_record(cells, { bytes }) {
          const joinsLines = cells.some((cell) => cell.includes('\n') && cell.includes(separator));
          const lastLine = number + cells.join('').split('\n').length - 1;
          add({ number, lastLine, cells, joinsLines });
          if (rows.length > limit) throw ENOUGH_ROWS;
          number = lastLine + 1;
          consumed = bytes;
          return null;
        },
      });
      break;
    } catch (error) {
      if (error === ENOUGH_ROWS) break;
      if (!(error instanceof CsvError)) throw error;
      if (mayHaveBackslashes) {
        mayHaveBackslashes = false;
        rest = Buffer.from(withDoubledQuotes(rest.subarray(consumed).toString()));
        continue;
      }
      const end = rest.includes(NEWLINE, consumed) ? rest.indexOf(NEWLINE, consumed) : rest.length;
      add(looseRow(rest.subarray(consumed, end), number++, options));
      rest = rest.subarray(end + 1);
    }
  }
  return rows;
}

/**
 * Quizlet and people quote nothing. Where the other lines have no space after a separator, the
 * second comma of "perro,dog, hound" is punctuation, if that leaves the line as wide as they are.
 */
function quotePunctuation(text: string, separator: string): string {
  if (!/^[,;]$/.test(separator) || text.includes('"')) return text;
  const lines = text.split('\n');
  const isPunctuated = (line: string): boolean => line.includes(`${separator} `);
  const plain = lines.filter((line) => line.includes(separator) && !isPunctuated(line));
  const widths = new Set(plain.map((line) => line.split(separator).length));
  if (widths.size !== 1) return text;
  const tight = new RegExp(`${separator}(?! )`);
  const quoted = lines.map((line) => {
    const cells = line.split(tight);
    const fits = isPunctuated(line) && widths.has(cells.length);
    return fits ? cells.map((cell) => `"${cell}"`).join(separator) : line;
  });
  return quoted.join('\n');
}

/** Gives at most one row more than `limit`. */
export function splitRows(text: string, separator: string, limit: number): Row[] {
  const rows = parseRows(quotePunctuation(text, separator), separator, limit);
  // People line up two columns with as many tabs or spaces as it takes.
  const pairs = rows.filter((row) => filledCells(row) > 1);
  const shapes = new Set(pairs.map(({ cells }) => cells.findLastIndex(Boolean)));
  const isLinedUp =
    !separator.trim() && shapes.size > 1 && pairs.every((row) => filledCells(row) === 2);
  if (isLinedUp) for (const row of pairs) row.cells = row.cells.filter(Boolean);
  return rows;
}
