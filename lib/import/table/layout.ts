import { EXPORT_HEADINGS } from '../export/csv';
import type { ColumnRole, ImportOptions } from '../types';
import { splitChoices } from './cell';
import { chooseHeader } from './choose-header';
import { choicePlace, findHeader, rolesOf } from './headings';
import { columnValues, filledCells, type Row } from './rows';

export interface Layout {
  header?: Row;
  titles: Row[];
  body: Row[];
  columns: ColumnRole[];
  /** The column of choice A, of choice B and so on. */
  choiceColumns: (number | undefined)[];
  /** False where `columns` is only a suggestion for the teacher to confirm. */
  isClear: boolean;
  /** Headings that mean nothing to the importer. */
  unknown: string[];
  /** This product's own export, whose cells are taken literally. */
  isOwn: boolean;
}

const columnsWith = (columns: ColumnRole[], role: ColumnRole): number[] =>
  columns.flatMap((each, column) => (each === role ? [column] : []));
const isNumber = (text: string): boolean => /^\d+[.)]?$/.test(text);
const mostly = (values: string[], test: (value: string, index: number) => boolean): boolean =>
  values.filter(test).length > values.length / 2;

/** Such as a table with one row for each choice, where the same question comes again and again. */
function repeatsPrompts(body: Row[], columns: ColumnRole[]): boolean {
  const prompts = new Set(columnValues(body, columns.indexOf('question')));
  const rows = new Set(body.map(({ cells }) => cells.join()));
  return rows.size - prompts.size >= Math.max(3, rows.size / 4);
}

/** Without known headings: a question, then its answer or its choices. */
function byPosition(body: Row[], width: number): { columns: ColumnRole[]; used: number } {
  const all = Array.from({ length: width }, (_, column) => column);
  const typical = body.filter((row) => filledCells(row) > 1);
  const filled = all.filter((column) => columnValues(typical, column).length > 0);
  const common = filled.filter(
    (column) => columnValues(typical, column).length > typical.length / 2,
  );
  const counts = (column: number): boolean =>
    mostly(
      columnValues(typical, column),
      (value, index) => parseInt(value) === index + 1 && isNumber(value),
    );
  const isNumbered = common.length > 2 && typical.length > 2 && counts(common[0] ?? 0);
  const used = (common.length > 2 ? filled : common).slice(isNumbered ? 1 : 0);
  const others = used.length > 2 ? 'choice' : 'answer';
  const columns = all.map((column): ColumnRole => {
    if (column === used[0]) return 'question';
    return used.includes(column) ? others : 'ignore';
  });
  return { columns, used: used.length };
}

function byHeading(
  header: Row,
  body: Row[],
  width: number,
): Pick<Layout, 'columns' | 'isClear' | 'unknown'> {
  const roles = rolesOf(header);
  const columns = Array.from({ length: width }, (_, column) => roles[column] ?? 'ignore');
  const having = (role: ColumnRole): number[] => columnsWith(columns, role);
  // Of two columns headed "Question", one often holds only the question's number.
  for (const column of having('question')) {
    const isNumbering = mostly(columnValues(body, column), isNumber);
    if (isNumbering && having('question').length > 1) columns[column] = 'ignore';
  }
  const unread = columns.flatMap((_, column) =>
    roles[column] === undefined && columnValues(body, column).length > 0 ? [column] : [],
  );
  const answers = having('answer').flatMap((column) => columnValues(body, column));
  // Answers such as "B" beside unknown columns point at choices that were not recognised.
  const pointsElsewhere =
    unread.length > 0 &&
    having('choice').length + having('wrong').length === 0 &&
    mostly(answers, (answer) => (unread.length > 1 ? /^[a-f1-6]$/i : /^[a-fx]$/i).test(answer));
  const answerHeadings = having('answer').map((column) => header.cells[column] ?? '');
  const hasRivals = answerHeadings.length > 1 && !answerHeadings.some((text) => /\d/.test(text));
  return {
    columns,
    isClear: having('question').length === 1 && !pointsElsewhere && !hasRivals,
    unknown: unread.map((column) => header.cells[column] || `#${column + 1}`),
  };
}

function findColumns(rows: Row[], options: ImportOptions): Omit<Layout, 'choiceColumns'> {
  const { header, isSure } = chooseHeader(rows, options);
  const start = header ? rows.indexOf(header) : -1;
  const body = rows.slice(start + 1);
  const width = rows
    .slice(Math.max(start, 0))
    .reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  const isOwn = Object.values(EXPORT_HEADINGS).every((heading) => header?.cells.includes(heading));
  const frame = { header, titles: rows.slice(0, Math.max(start, 0)), body, isOwn };
  if (options.columns) {
    const columns = Array.from(
      { length: width },
      (_, column) => options.columns?.[column] ?? 'ignore',
    );
    const isClear =
      columns.filter((role) => role === 'question').length === 1 &&
      (columns.includes('answer') || columns.includes('choice'));
    return { ...frame, columns, isClear, unknown: [] };
  }
  if (header && findHeader([header])) return { ...frame, ...byHeading(header, body, width) };
  const { columns, used } = byPosition(body, width);
  const isPairs = used === 2 && (header || !repeatsPrompts(body, columns));
  const isClear = isSure && Boolean(isPairs || (used > 2 && options.rightAnswer));
  return { ...frame, columns, isClear, unknown: [] };
}

/** A right answer "B" means the column headed B, wherever that stands. */
function orderChoices(columns: ColumnRole[], header?: Row): Layout['choiceColumns'] {
  const asFound = columnsWith(columns, 'choice');
  const places = asFound.map((column) => choicePlace(header?.cells[column] ?? '') ?? -1);
  if (places.includes(-1) || new Set(places).size < places.length) return asFound;
  return Array.from(
    { length: Math.max(-1, ...places) + 1 },
    (_, place) => asFound[places.indexOf(place)],
  );
}

export function findLayout(rows: Row[], options: ImportOptions): Layout {
  const found = findColumns(rows, options);
  return { ...found, choiceColumns: orderChoices(found.columns, found.header) };
}

export function cellsFor(row: Row, layout: Layout, role: ColumnRole): string[] {
  const columns = role === 'choice' ? layout.choiceColumns : columnsWith(layout.columns, role);
  const cells = columns.map((column) => row.cells[column ?? -1] ?? '');
  return role === 'choice' && cells.length === 1 ? splitChoices(cells[0] ?? '') : cells;
}
