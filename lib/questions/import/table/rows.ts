export const MAX_COLUMNS = 64;

/** A row that holds something. */
export interface Row {
  /** Its line in a text file, or its row in a sheet. */
  number: number;
  cells: string[];
  openQuote?: boolean;
  cellFaults?: { column: number; fault: 'dateCell' | 'errorCell' }[];
  /** A picture stands inside one of its cells, where it cannot be read. */
  hasCellPicture?: boolean;
  pictures?: Uint8Array[];
}

export interface Sheet {
  name: string;
  rows: Row[];
}

export const filledCells = (row: Row): number => row.cells.filter(Boolean).length;

/** How many cells most rows fill, not counting rows of one cell, which are often titles. */
export function commonWidth(rows: Row[]): number {
  const counts = new Array<number>(MAX_COLUMNS + 1).fill(0);
  for (const width of rows.map(filledCells))
    if (width > 1) counts[width] = (counts[width] ?? 0) + 1;
  return counts.indexOf(Math.max(...counts));
}

export const columnValues = (rows: Row[], column: number): string[] =>
  rows.map((row) => row.cells[column] ?? '').filter(Boolean);
