import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { createServer, type Server } from 'node:net';
import { OperatorError } from '@/lib/base/operator-error';

const DRAIN_DEADLINE_MS = 8000;
const CONNECTION_BACKLOG = 4096;

export interface Address {
  host: string;
  port: number;
  /** What the variables that set it start with. */
  prefix?: string;
}

export async function listen(server: Server, { host, port, prefix = '' }: Address): Promise<void> {
  try {
    await once(server.listen({ host, port, backlog: CONNECTION_BACKLOG }), 'listening');
  } catch (error) {
    const advice: Record<string, string> = {
      EADDRINUSE: `Port ${port} is taken: stop what uses it, or set ${prefix}PORT to another.`,
      EACCES: `Port ${port} needs privileges: set ${prefix}PORT to 1024 or above.`,
    };
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new OperatorError(
      advice[code] ?? `Cannot listen on ${host} (${code}): set ${prefix}HOST to a local address.`,
    );
  }
}

/** Finds out before the slow parts of start-up whether listening will work. */
export async function checkAddress(address: Address): Promise<void> {
  const probe = createServer((socket) => socket.destroy());
  await listen(probe, address);
  await once(probe.close(), 'close');
}

/** Takes no new connections, and waits for the requests in flight. */
export async function drain(server: HttpServer): Promise<void> {
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_DEADLINE_MS);
  await once(server.close(), 'close');
  clearInterval(sweep);
  clearTimeout(deadline);
}
