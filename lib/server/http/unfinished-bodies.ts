import type { IncomingMessage } from 'node:http';
import { LRUCache } from 'lru-cache';

/** No route takes more than this but those of question sets, which count their own. */
const LARGEST_BODY_BYTES = 256 * 1024;
const REQUEST_OVERHEAD_BYTES = 16 * 1024;

/**
 * The oldest is dropped to make room. Refusing the newest would let anyone shut pupils out by
 * stalling, whereas a pupil's save arrives whole long before it could become the oldest.
 */
const unfinished = new LRUCache<IncomingMessage, true>({
  maxSize: 64 * 2 ** 20,
  dispose(_value, request, reason) {
    if (reason === 'evict' && !request.complete) request.destroy();
  },
});

/** Bounds the memory held by all the requests that have begun a body and not finished it. */
export function limitUnfinishedBodies(request: IncomingMessage): void {
  const { 'content-length': length = 0, 'transfer-encoding': encoding } = request.headers;
  const bytes = encoding ? LARGEST_BODY_BYTES : Number(length);
  if (bytes === 0 || bytes > LARGEST_BODY_BYTES) return;
  unfinished.set(request, true, { size: bytes + REQUEST_OVERHEAD_BYTES });
  request.once('close', () => unfinished.delete(request));
}
