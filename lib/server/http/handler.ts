import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void> | void;

/** Serves a Hono app, or anything else that turns a Request into a Response. */
export function fetchHandler(fetch: Parameters<typeof getRequestListener>[0]): Handler {
  // Next checks `instanceof Response`, so Hono must not swap in its lighter class.
  return getRequestListener(fetch, { overrideGlobalObjects: false });
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, {
    'content-type': 'text/plain; charset=utf-8',
    'cache-control': 'no-store',
  });
  response.end(`${text}\n`);
}
