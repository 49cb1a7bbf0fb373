import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';

interface Front {
  port: string;
  certFile: string;
  keyFile: string;
}

/** Ends TLS as a school's proxy does, and passes each request on. Gives the way to stop it. */
export async function startHttpsFront(front: Front, toPort: string): Promise<() => void> {
  const tls = { cert: readFileSync(front.certFile), key: readFileSync(front.keyFile) };
  const server = createServer(tls, (incoming, outgoing) => {
    const { method, url: path } = incoming;
    const headers = { ...incoming.headers, 'x-forwarded-proto': 'https' };
    const passed = request({ host: '127.0.0.1', port: toPort, method, path, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode!, reply.headers)),
    );
    incoming.pipe(passed).on('error', () => outgoing.destroy());
    outgoing.on('close', () => passed.destroy());
  });
  await once(server.listen(Number(front.port), '127.0.0.1'), 'listening');
  return () => server.close().closeAllConnections();
}
