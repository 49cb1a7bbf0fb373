import { remark } from '../collect';
import type { Line } from '../lines';
import type { Caveat, ImportOptions, Reading, Remark } from '../types';
import type { Layout } from './layout';
import { filledCells, looksLike, type Row } from './rows';

/** Names every row that is read as no question, so that none is dropped unseen. */
export function unreadRows(
  { header, titles, body, unknown }: Layout,
  furniture: Row[],
  options: ImportOptions,
  placeOf: (row: Row) => Line['place'],
): Required<Pick<Reading, 'skipped' | 'notes'>> {
  const about = (row: Row): Line => ({
    place: placeOf(row),
    excerpt: row.cells.filter(Boolean).join(' | '),
  });
  const strays = titles.filter((row) => filledCells(row) > 1 && looksLike(row, body));
  const notes: Remark<Caveat>[] = titles
    .filter((row) => !strays.includes(row))
    .map((row) => remark(about(row), 'titleRow'));
  if (header) {
    const untitled = { place: placeOf(header), excerpt: '' };
    notes.push(
      remark(about(header), 'header'),
      ...unknown.map((name) => remark(untitled, 'unknownColumn', name)),
    );
  } else if (body[0] && options.headerRow === undefined)
    notes.push(
      remark({ place: placeOf(body[0]), excerpt: body[0].cells.find(Boolean) ?? '' }, 'noHeader'),
    );
  return {
    skipped: strays.map((row) => remark(about(row), 'aboveHeader')),
    notes: [...notes, ...furniture.map((row) => remark(about(row), 'layoutLine'))],
  };
}
