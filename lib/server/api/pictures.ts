import { Hono } from 'hono';
import { LRUCache } from 'lru-cache';
import type { Picture } from '@/lib/questions/import/types';
import { readPicture } from '@/lib/store/sets/pictures';

/** A whole class asks for the same few pictures within a minute. */
const recent = new LRUCache<string, Picture>({
  maxSize: 32 * 2 ** 20,
  sizeCalculation: ({ bytes }) => bytes.length,
  ttl: 60_000,
  fetchMethod: readPicture,
});

export const picturesApi = new Hono().get('/:id', async (context) => {
  const { type, bytes } = await recent.forceFetch(context.req.param('id'));
  return context.body(bytes as Uint8Array<ArrayBuffer>, 200, {
    'content-type': type,
    'cache-control': 'private, max-age=31536000, immutable',
  });
});
