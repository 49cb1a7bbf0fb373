import { remark, shorten } from '../collect';
import { Unreadable } from '../errors';
import { unnumberer } from '../numbering';
import type { Caveat, Entry, ImportOptions, Reading, Remark, TableView } from '../types';
import { cellsFor, findLayout, type Layout } from './layout';
import { findRule } from './right-choice';
import { type Habits, readRow, truthIn } from './row';
import type { Row } from './rows';

const ROWS_SHOWN_BELOW_HEADER = 4;
type Source = Pick<TableView, 'separator' | 'sheet' | 'sheets'>;

/** Templates come with numbered empty rows and instructions, and long lists repeat their header. */
function isFurniture(row: Row, { header, body, columns, isOwn }: Layout): boolean {
  if (row.openQuote) return false;
  const isRead = (cell: string, column: number): boolean =>
    cell !== '' && columns[column] !== 'ignore' && columns[column] !== 'kind';
  const isInstructions = row === body[0] && /\(required\b/.test(row.cells.join()) && !isOwn;
  const hasWords = row.cells.some((cell, column) => isRead(cell, column) || (!header && cell));
  return !hasWords || (!!header && isInstructions) || row.cells.join() === header?.cells.join();
}

/** A separator inside an unquoted cell pushes the rest of its row past this many columns. */
function expectedWidth({ header, body, columns }: Layout): number {
  const widths = body.map(({ cells }) => cells.findLastIndex(Boolean) + 1).sort((a, b) => a - b);
  const usual = header?.cells.length ?? widths[Math.floor((widths.length - 1) / 2)] ?? 0;
  return Math.max(usual, columns.findLastIndex((role) => role !== 'ignore') + 1);
}

function habitsOf(rows: Row[], layout: Layout): Pick<Habits, 'isAllTruths' | 'unnumber'> {
  const firstOf = (role: 'question' | 'answer'): string[] =>
    rows.flatMap((row) => cellsFor(row, layout, role)[0] || []);
  const isTruth = (cell: string): boolean => truthIn(cell) !== undefined;
  const [prompts, answers] = [firstOf('question'), firstOf('answer')];
  // The "F" that answers "Which symbol has fluorine?" is no truth.
  const areSymbols =
    answers.every((cell) => /^[fv]$/i.test(cell)) && prompts.some((cell) => cell.endsWith('?'));
  return {
    isAllTruths:
      answers.length > 1 && !areSymbols && answers.every(isTruth) && !prompts.some(isTruth),
    unnumber: unnumberer(layout.isOwn ? [] : prompts),
  };
}

export function readTable(
  rows: Row[],
  options: ImportOptions,
  source: Source,
): Omit<Reading, 'format'> {
  const layout = findLayout(rows, options);
  const { header, titles, body, columns } = layout;
  const { rule, ask } = options.rightAnswer ? { rule: options.rightAnswer } : findRule(layout);
  const table: TableView = {
    ...source,
    headerRow: header?.number ?? 0,
    columns,
    rightAnswer: rule,
    topRows: rows
      .slice(0, titles.length + 1 + ROWS_SHOWN_BELOW_HEADER)
      .map(({ number, cells }) => ({ number, cells: cells.map(shorten) })),
  };
  if (!layout.isClear) return { entries: [], table, ask: 'columns' };
  if (ask) return { entries: [], table, ask };

  const about = (row: Row): Omit<Entry, 'read'> => ({
    place: { unit: source.separator ? 'line' : 'row', number: row.number },
    excerpt: cellsFor(row, layout, 'question')[0] || (row.cells.find(Boolean) ?? ''),
  });
  const notes: Remark<Caveat>[] = titles.map((row) => remark(about(row), 'titleRow'));
  if (header) {
    notes.push(
      ...layout.unknown.map((name) =>
        remark({ ...about(header), excerpt: '' }, 'unknownColumn' as const, name),
      ),
    );
  } else if (body[0] && options.headerRow === undefined)
    notes.push(remark(about(body[0]), 'noHeader'));

  const width = expectedWidth(layout);
  const filled = body.filter((row) => !isFurniture(row, layout));
  const { answerSeparator } = options;
  const habits = { layout, rule, answerSeparator, ...habitsOf(filled, layout) };
  const entries = filled.map((row): Entry => ({
    ...about(row),
    read(note) {
      const extra = (source.separator || !header) && row.cells.slice(width).find(Boolean);
      if (extra) throw new Unreadable('extraCells', extra);
      return readRow(row, habits, note);
    },
  }));
  return { entries, table, notes };
}
