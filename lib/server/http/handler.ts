import type { IncomingMessage, ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void> | void;

/** Hono's body limit copies a request of unknown length, and can copy only a real Request. */
function copyable(request: Request): Request {
  if (request.method === 'GET' || request.headers.has('content-length')) return request;
  const { url, method, headers, body, signal } = request;
  return new Request(url, { method, headers, body, signal, duplex: 'half' } as RequestInit);
}

/** Serves a Hono app, or anything else that turns a Request into a Response. */
export function fetchHandler(fetch: Parameters<typeof getRequestListener>[0]): Handler {
  // Next checks `instanceof Response`, so Hono must not swap in its lighter class.
  return getRequestListener((request, connection) => fetch(copyable(request), connection), {
    overrideGlobalObjects: false,
  });
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, {
    'content-type': 'text/plain; charset=utf-8',
    'cache-control': 'no-store',
  });
  response.end(`${text}\n`);
}
