import type { Context } from 'hono';

interface Paging {
  /** The size of a page when the tool names none. */
  usual: number;
  most: number;
  /** Moodle escapes this header as if it were HTML on some lists, which no parser can follow. */
  malformedLink?: boolean;
}

/** The page that the request asks for. Sets the `Link` header when another follows. */
export function pageOf<Item>(context: Context, items: Item[], paging: Paging): Item[] {
  const size = Math.min(Number(context.req.query('limit')) || paging.usual, paging.most);
  const from = Number(context.req.query('from')) || 0;
  if (from + size < items.length) {
    const next = new URL(context.req.url);
    next.searchParams.set('from', String(from + size));
    const link = `<${next.href}>; rel="next"`;
    const malformed = link.replaceAll('&', '&amp;').replaceAll('"', 'â');
    context.header('Link', paging.malformedLink ? malformed : link);
  }
  return items.slice(from, from + size);
}
