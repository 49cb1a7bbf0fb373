import { takeLines } from '../lines';
import { hasGap } from './anki';
import { findHeader } from './headings';
import { commonWidth, filledCells, type Row } from './rows';
import { isRule, spellingsOf, splitRows } from './split';

const SEPARATORS = [
  '\t',
  ';',
  ',',
  '|',
  '---',
  ' -- ',
  ' - ',
  '->',
  '=>',
  '→',
  '=',
  '::',
  ': ',
  ':',
];
/** These also stand inside words and sentences, so they count only if they cut every line in two. */
const LAST_RESORTS = ['  ', '–', '—', '-'];
const SAMPLE_ROWS = 60;
const SAMPLE_LENGTH = 100_000;
const SUM = /^[^,;\t=]+ = -?\d+([./]\d+)?$/;

const linesOf = (sample: string): string[] => sample.split('\n').filter((line) => line.trim());

interface Fit {
  separator: string;
  rows: Row[];
  /** The share of rows that it cuts at all. */
  cut: number;
  /** That, plus the share that it cuts into the usual number of cells. */
  score: number;
}

function fitsOf(sample: string, separators: string[]): Fit[] {
  return separators
    .filter((separator) => spellingsOf(separator).some((each) => sample.includes(each)))
    .map((separator) => {
      const rows = splitRows(sample, separator, SAMPLE_ROWS).filter((row) => !isRule(row));
      const width = commonWidth(rows);
      const cut = rows.filter((row) => filledCells(row) > 1).length / rows.length;
      const alike = rows.filter((row) => filledCells(row) === width).length / rows.length;
      return { separator, rows, cut, score: cut + alike };
    });
}

/** Whether it occurs only as in "0,5" or "3:30", or only as part of a longer separator. */
function isIncidental({ separator }: Fit, others: Fit[], sample: string): boolean {
  if (others.length < 2 || !/^([,=]|: ?)$/.test(separator)) return false;
  const longer = ['=>', '::', ': '].filter((other) => other !== separator);
  const rest = longer.reduce((text, other) => text.replaceAll(other, ''), sample);
  return !rest.replace(/\d[,:](?=\d)/g, '').includes(separator);
}

/** The header's line, unless it is the one line of a list that this separator happens to cut. */
function headerLine({ rows }: Fit): number {
  const header = findHeader(rows);
  const isAlone = rows.every((row) => row === header || filledCells(row) < 2);
  return header && (header === rows[0] || !isAlone) ? header.number : 0;
}

/** The separator that parts a line into known headings. */
export function headedSeparator(text: string): string | undefined {
  const [headed] = fitsOf(text.slice(0, SAMPLE_LENGTH), SEPARATORS)
    .map((fit) => ({ separator: fit.separator, line: headerLine(fit) }))
    .filter(({ line }) => line)
    .sort((a, b) => a.line - b.line);
  return headed?.separator;
}

/** The separators that a text without known headings may use. Exactly one means that it is clear. */
export function findSeparators(text: string): string[] {
  const lines = linesOf(text.slice(0, SAMPLE_LENGTH));
  // A sentence with a gap is a whole question, and its marks are its own. Anki adds fields by tabs.
  if (lines.some((line) => hasGap(line) && line.includes('\t'))) return ['\t'];
  const sample = takeLines(text.slice(0, SAMPLE_LENGTH), hasGap).rest;
  if (!sample.trim()) return [];
  const fits = fitsOf(sample, SEPARATORS);
  const likely = fits.filter(({ cut }) => cut >= 0.5).sort((a, b) => b.score - a.score);
  // Nobody types a tab inside a term.
  if (likely.some(({ separator }) => separator === '\t')) return ['\t'];
  if (linesOf(sample).every((line) => SUM.test(line.trim()))) return ['='];
  const meant = likely.filter((fit) => !isIncidental(fit, likely, sample));
  const [best] = meant;
  const rivals = best
    ? meant.filter(({ cut }) => cut >= best.cut)
    : fitsOf(sample, LAST_RESORTS).filter(({ rows }) =>
        rows.every((row) => filledCells(row) === 2),
      );
  return rivals.map(({ separator }) => separator);
}

/** Whether the text is surely a table, whatever else its cells may look like. */
export function looksLikeTable(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const lines = linesOf(sample);
  const tabbed = lines.filter(
    (line) => /^[^{]*\S\t+\S/.test(line) && !/^\s*(\*?\w[).:]\t|[=~]|answer:)/i.test(line),
  );
  return (
    tabbed.length > lines.length / 2 ||
    fitsOf(sample, [',', ';', '\t']).some(({ rows }) => findHeader(rows))
  );
}
