/** One page of a list. */
export interface Listing<Item> {
  items: Item[];
  /** Counted from 1. */
  page: number;
  pages: number;
  total: number;
}

/** Reads a page, or the last if there are not so many. Each row gives the whole list's `total`. */
export async function readPage<Item>(
  wanted: number,
  perPage: number,
  read: (limit: number, offset: number) => Promise<(Item & { total: number })[]>,
): Promise<Listing<Item>> {
  const items = await read(perPage, (wanted - 1) * perPage);
  const [row] = items.length > 0 || wanted === 1 ? items : await read(1, 0);
  const total = row?.total ?? 0;
  const pages = Math.max(1, Math.ceil(total / perPage));
  return wanted > pages ? readPage(pages, perPage, read) : { items, page: wanted, pages, total };
}
