import { remark } from './collect';
import { RefusedFile } from './errors';
import { findHeader } from './table/headings';
import { readTable } from './table/table';
import type { ImportOptions, Reading } from './types';
import { readSheets } from './xlsx';
import type { Archive } from './zip';

/** Reads one sheet, and says which others were left out. */
export function readWorkbook(archive: Archive, options: ImportOptions): Reading {
  const sheets = readSheets(archive);
  if (sheets.length === 0) throw new RefusedFile('emptyFile');
  const chosen =
    options.sheet === undefined
      ? (sheets.find(({ rows }) => findHeader(rows)) ??
        sheets.toSorted((a, b) => b.rows.length - a.rows.length)[0])
      : sheets.find(({ name }) => name === options.sheet);
  if (!chosen) throw new RefusedFile('noSuchSheet');
  const names = sheets.map(({ name }) => name);
  const reading = readTable(chosen.rows, options, { sheet: chosen.name, sheets: names });
  const { skipped = [], notes = [] } = reading;
  sheets.forEach((sheet, index) => {
    if (sheet === chosen || options.sheet !== undefined) return;
    const about = { place: { unit: 'sheet' as const, number: index + 1 }, excerpt: '' };
    if (findHeader(sheet.rows)) skipped.push(remark(about, 'otherSheet', sheet.name));
    else notes.push(remark(about, 'unreadSheet', sheet.name));
  });
  return { format: 'xlsx', ...reading, skipped, notes };
}
