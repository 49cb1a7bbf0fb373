import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const REPORTS = '/csp-report';

export interface WatchingProxy {
  url: string;
  /** The browser's reports of breaches, and the other hosts that it asked for and was refused. */
  problems: string[];
  stop(): void;
}

/** For a browser whose driver has no console. Its one change to a page is to ask for those reports. */
export async function startWatchingProxy(): Promise<WatchingProxy> {
  const problems: string[] = [];
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    const { hostname, port, pathname, search, href } = new URL(request.url!);
    if (pathname === REPORTS || !['localhost', '127.0.0.1'].includes(hostname)) {
      problems.push(pathname === REPORTS ? await text(request) : `Requested ${href}`);
      return response.writeHead(204).end();
    }
    const { method, headers } = request;
    const target = { host: '127.0.0.1', port, path: pathname + search, agent: false };
    const onward = forward({ ...target, method, headers }, (reply) => {
      const policy = reply.headers['content-security-policy'];
      if (policy) reply.headers['content-security-policy'] = `${policy}; report-uri ${REPORTS}`;
      reply.pipe(response.writeHead(reply.statusCode!, reply.headers));
    });
    request.pipe(onward.on('error', () => response.destroy()));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    problems,
    stop: () => server.close().closeAllConnections(),
  };
}
