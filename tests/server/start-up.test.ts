import { afterAll, beforeAll, expect, test } from 'vitest';
import { runCli } from '../support/cli';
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
