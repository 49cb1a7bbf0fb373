import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';

// Below the ports that any system hands out by itself.
const [LOWEST, HIGHEST] = [12_000, 32_000];

async function occupy(port: number): Promise<Server | null> {
  const server = createServer((socket) => socket.destroy()).unref();
  return once(server.listen(port, '127.0.0.1'), 'listening').then(
    () => server,
    () => null,
  );
}

/**
 * An even port that stays free for the caller, through any restart of its server: this process keeps
 * the odd one above it, which turns other tests away.
 */
export async function reservePort(): Promise<string> {
  const port = 2 * randomInt(LOWEST / 2, HIGHEST / 2);
  const probe = (await occupy(port + 1)) && (await occupy(port));
  if (!probe) return reservePort();
  await once(probe.close(), 'close');
  return String(port);
}
