const PAGE_SIZE = 50;

export type Range = Record<'skip' | 'take', number>;

export interface Page<Row> {
  number: number;
  rows: Row[];
  hasMore: boolean;
}

/** Reads one row too many, which tells whether a next page exists without counting the table. */
export async function readPage<Row>(
  number: number,
  read: (range: Range) => Promise<Row[]>,
): Promise<Page<Row>> {
  const rows = await read({ skip: (number - 1) * PAGE_SIZE, take: PAGE_SIZE + 1 });
  // A page past the end would pass for an empty list.
  if (rows.length === 0 && number > 1) return readPage(1, read);
  return { number, rows: rows.slice(0, PAGE_SIZE), hasMore: rows.length > PAGE_SIZE };
}
