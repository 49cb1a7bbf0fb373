import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { startServer, type TestServer } from '../support/server';

// The server's DATA_DIR is a 0700 folder, so as root these also cover a private home.
let server: TestServer;
beforeEach(async () => {
  server = await startServer({ env: { DATABASE_URL: '', APP_SECRET: '' } });
  await server.sql('CREATE TABLE kept AS SELECT 1984 AS year');
});
afterEach(() => server.stop());

const lockFile = (): string => join(server.dataDir, 'postgres/cluster/postmaster.pid');
const postgresPid = (): number => Number.parseInt(readFileSync(lockFile(), 'utf8'));
const health = async (): Promise<number> => (await fetch(`${server.url}/healthz`)).status;
const expectDataKept = async (): Promise<void> =>
  expect(await server.sql('SELECT year FROM kept')).toEqual([{ year: 1984 }]);

test('a Postgres left running by a crash is taken over, and stopped at the end', async () => {
  const survivor = postgresPid();
  await server.kill();
  await server.restart();
  expect(postgresPid()).toBe(survivor);
  await expectDataKept();
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(statSync(lockFile(), { throwIfNoEntry: false })).toBeUndefined();
});

test('it starts with its data after both processes were killed', async () => {
  await server.kill();
  process.kill(postgresPid(), 'SIGKILL');
  await server.restart();
  await expectDataKept();
});

test('a Postgres that dies under the server is started again', async () => {
  process.kill(postgresPid(), 'SIGKILL');
  await expect.poll(health).toBe(503);
  await expect.poll(health).toBe(200);
  await expectDataKept();
});
