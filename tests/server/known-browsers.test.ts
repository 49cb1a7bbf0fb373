import { afterAll, beforeAll, expect, test } from 'vitest';
import { addAdmin, AdminVisitor, PASSWORD, signedInAdmin } from '../support/admin';
import { tablesHolding } from '../support/catalogue';
import { runCli } from '../support/cli';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

async function lock(visitor: AdminVisitor, login: string): Promise<void> {
  for (let tries = 0; tries < 10; tries++) await visitor.signIn(login, 'a wrong guess');
  expect(await visitor.signIn(login)).toBe('throttled');
}

test('a stranger’s guesses lock out only the browsers that have never signed in', async () => {
  const admin = await signedInAdmin(server);
  await admin.postAuth('signout');
  const stranger = new AdminVisitor(server.url);
  await lock(stranger, admin.login);

  expect(await admin.signIn()).toBeNull();
  expect(await stranger.signIn(admin.login)).toBe('throttled');
  await admin.act('password', { current: PASSWORD, password: 'another long password' });
  expect(await admin.signIn(admin.login, 'another long password')).toBeNull();
  expect(await tablesHolding(server, [admin.cookies.get('known-browser')!])).toEqual([]);
});

test('a browser is known only for the logins that have signed in on it', async () => {
  const [admin, colleague] = [await signedInAdmin(server), await signedInAdmin(server)];
  await lock(new AdminVisitor(server.url), admin.login);
  expect(await colleague.signIn(admin.login)).toBe('throttled');

  const second = await addAdmin(server);
  expect(await colleague.signIn(second)).toBeNull();
  await lock(new AdminVisitor(server.url), colleague.login);
  expect(await colleague.signIn()).toBeNull();
});

test('a known browser has ten tries of its own, which a reset gives back', async () => {
  const admin = await signedInAdmin(server);
  await lock(admin, admin.login);
  expect(await new AdminVisitor(server.url).signIn(admin.login)).toBeNull();
  const command = ['admin', 'reset-password', admin.login, '--password-stdin'];
  await runCli(command, { env: server.env, input: PASSWORD });
  expect(await admin.signIn()).toBeNull();
});

test('only the ten latest browsers stay known', async () => {
  const oldest = await signedInAdmin(server);
  const later = Array.from({ length: 10 }, () => new AdminVisitor(server.url, oldest.login));
  for (const browser of later) await browser.signIn();
  await lock(new AdminVisitor(server.url), oldest.login);
  expect([await oldest.signIn(), await later[0]!.signIn()]).toEqual(['throttled', null]);
});
