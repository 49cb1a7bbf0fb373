import { pipeline } from 'node:stream/promises';
import type { HttpBindings } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { log } from '@/lib/base/log';

/** Asks for each piece only once the one before has gone, and stops when the reader leaves. */
export function sendStream(
  { env: { outgoing } }: { env: HttpBindings },
  headers: Record<string, string | number>,
  pieces: AsyncIterable<string | Uint8Array>,
): Response {
  outgoing.writeHead(200, headers);
  // A failure breaks the connection, so that half a file is never taken for a whole one.
  pipeline(pieces, outgoing).catch((err: NodeJS.ErrnoException) => {
    if (err.code !== 'ERR_STREAM_PREMATURE_CLOSE') log.error({ err }, 'A download failed');
  });
  return RESPONSE_ALREADY_SENT;
}
