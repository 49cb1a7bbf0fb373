import type { IncomingMessage } from 'node:http';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { LRUCache } from 'lru-cache';
import { openPicture } from '../sets/picture-slices';
import { sendStream } from './body';

/** Beyond this many, the download that began first is dropped, so that stalling shuts nobody out. */
const downloads = new LRUCache<IncomingMessage, true>({
  max: 1000,
  dispose(_value, request, reason) {
    if (reason === 'evict') request.socket.destroy();
  },
});

export const picturesApi = new Hono<{ Bindings: HttpBindings }>().get('/:id', async (context) => {
  const { incoming, outgoing } = context.env;
  downloads.set(incoming, true);
  outgoing.once('close', () => downloads.delete(incoming));
  const { type, size, slices } = await openPicture(context.req.param('id'));
  const headers = {
    'content-type': type,
    'content-length': size,
    'cache-control': 'private, max-age=31536000, immutable',
  };
  return sendStream(context, headers, slices);
});
