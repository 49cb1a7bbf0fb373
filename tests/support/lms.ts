import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createLms, type Registration, registrationOf } from '@/lib/practice-lms/lms';
import type { Lms, Mode } from '@/lib/practice-lms/model';
import { installTool } from '@/lib/practice-lms/school';
import { type Interference, type Service, serveLms } from './lms-faults';
import type { TestServer } from './server';

export interface LoggedCall {
  service: Service;
  method: string;
  url: string;
  headers: Headers;
  body: string;
  status: number;
}

export interface TestLms extends Lms {
  /** Every request that the tool's server has made to it. */
  calls: LoggedCall[];
  interference: Interference;
  stop(): Promise<void>;
}

interface Options {
  mode?: Mode;
  issuer?: string;
}

/** A practice LMS in this process, on another site than the tool, that knows no tool yet. */
export async function startBareLms({ mode = 'moodle', issuer }: Options = {}): Promise<TestLms> {
  // A connection that this end closed for being idle could cross with the next request on it.
  const server = createServer({ keepAliveTimeout: 0 }).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const lms: TestLms = {
    ...(await createLms({ url, mode, issuer })),
    calls: [],
    interference: {},
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  lms.interference.answered = async ({ service, request }, status) => {
    const { method, headers } = request;
    lms.calls.push({
      service,
      method,
      url: request.url,
      headers,
      status,
      body: await request.text(),
    });
  };
  server.on('request', getRequestListener(serveLms(lms), { overrideGlobalObjects: false }));
  return lms;
}

export function lmsAddArguments(registration: Registration): string[] {
  const { name, issuer, clientId, deploymentId, authUrl, tokenUrl, keysUrl } = registration;
  return [
    ...['lms', 'add', '--name', name, '--issuer', issuer, '--client-id', clientId],
    ...['--deployment-id', deploymentId, '--auth-url', authUrl],
    ...['--token-url', tokenUrl, '--keys-url', keysUrl],
  ];
}

// What `lms add` stores, without the second that it takes to start.
const REGISTER = `
  WITH lms AS (
    INSERT INTO lmses (name, issuer, client_id, auth_url, token_url, keys_url, trusted_hosts)
    VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING id
  ) INSERT INTO deployments (lms_id, deployment_id, approved) SELECT id, $8, true FROM lms`;

/** A practice LMS and the tool, introduced to each other by hand. Each hands out the same ids. */
export async function startLms(
  tool: Pick<TestServer, 'url' | 'sql'>,
  { name = 'Test LMS', ...options }: Options & { name?: string } = {},
): Promise<TestLms & { registration: Registration }> {
  const lms = await startBareLms(options);
  const { clientId } = installTool(lms, tool.url, randomUUID());
  const registration = { ...registrationOf(lms, clientId), name };
  const { issuer, authUrl, tokenUrl, keysUrl, deploymentId } = registration;
  const hosts = [...new Set([issuer, lms.url].map((url) => new URL(url).hostname))];
  await tool.sql(REGISTER, [
    name,
    issuer,
    clientId,
    authUrl,
    tokenUrl,
    keysUrl,
    hosts,
    deploymentId,
  ]);
  return Object.assign(lms, { registration });
}
