import { afterAll, beforeAll, expect, test } from 'vitest';
import { runCli } from '../support/cli';
import { reservePort } from '../support/ports';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

test('says where to go, and is ready under both loopback names', async () => {
  expect(server.output()).toContain(server.url);
  for (const host of ['localhost', '127.0.0.1']) {
    expect((await fetch(`http://${host}:${server.env.PORT}/healthz`)).status).toBe(200);
  }
});

test('a taken port gets one line that says what to do', async () => {
  const { code, stderr } = await runCli(['start'], { env: server.env });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^Port \d+ is taken: .*PORT.*\n$/);
});

test('a body sent in chunks, as some proxies do, is read like any other', async () => {
  const post = async (body: BodyInit): Promise<number> =>
    (await fetch(`${server.url}/lti/login`, { method: 'POST', body, duplex: 'half' })).status;
  expect(await post('iss=nobody')).toBe(400);
  expect(await post(new Blob(['iss=nobody']).stream())).toBe(400);
});

test('a Postgres that cannot be reached gets one line that says what to do', async () => {
  const env = {
    DATABASE_URL: `postgres://127.0.0.1:${await reservePort()}/none`,
    PORT: await reservePort(),
  };
  const { code, stderr } = await runCli(['start'], { env });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^Cannot connect to Postgres .*check DATABASE_URL.\n$/);
});
