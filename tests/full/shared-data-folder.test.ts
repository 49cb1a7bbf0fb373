import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PASSWORD } from '../support/admin';
import { spawnProgram } from '../support/cli';
import { reservePort } from '../support/ports';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ env: { DATABASE_URL: '' } });
});
afterAll(() => server.stop());

const lockFile = (): string => join(server.dataDir, 'postgres/cluster/postmaster.pid');
const postgresPid = (): number => Number.parseInt(readFileSync(lockFile(), 'utf8'));
const health = async (): Promise<number> => (await fetch(`${server.url}/healthz`)).status;

async function expectSecondRefused(): Promise<void> {
  const before = postgresPid();
  const env = { ...server.env, PORT: await reservePort() };
  const second = startServer({ env }).then((started) => started.stop());
  await expect(second).rejects.toThrow(/:\nAnother server is using \S+: .*DATA_DIR.*\n$/);
  expect([postgresPid(), await health()]).toEqual([before, 200]);
}

test('a second server is refused, and a command is not', async () => {
  const before = postgresPid();
  expect(await server.cli('admin', 'list')).toMatchObject({ code: 0, stderr: '' });
  expect(postgresPid()).toBe(before);
  await expectSecondRefused();
});

test('it is still refused after Postgres has died and come back', async () => {
  const dead = postgresPid();
  process.kill(dead, 'SIGKILL');
  await expect.poll(postgresPid).not.toBe(dead);
  await expect.poll(health).toBe(200);
  await expectSecondRefused();
});

test('a server that was killed leaves no claim behind', async () => {
  await server.kill();
  await server.restart();
  await expectSecondRefused();
});

test('a command outlasts the server, and the last to leave stops Postgres', async () => {
  const command = spawnProgram(['admin', 'add', 'ada', '--password-stdin'], { env: server.env });
  const holders = `SELECT DISTINCT pid FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ShareLock'`;
  try {
    await expect.poll(() => server.sql(holders)).toHaveLength(2);
    await server.kill('SIGTERM');
    expect(existsSync(lockFile())).toBe(true);
  } finally {
    command.stdin.end(PASSWORD);
  }
  expect(await once(command, 'exit')).toEqual([0, null]);
  expect(existsSync(lockFile())).toBe(false);
});
