import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { addAdmin, AdminVisitor, PASSWORD, passwordLinkIn, signedInAdmin } from '../support/admin';
import { tablesHolding } from '../support/catalogue';
import { runCli } from '../support/cli';
import { startServer, type TestServer } from '../support/server';

const NEW_PASSWORD = 'another long password';
const tokenIn = (text: string): string => new URL(passwordLinkIn(text)).hash.slice(1);

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ public: true });
});
afterAll(() => server.stop());

test('the printed link makes the first admin once, and no other link can make a second', async () => {
  const fresh = await startServer({ public: true });
  const earlier = tokenIn(fresh.output());
  await fresh.restart();
  const token = tokenIn(fresh.output());
  const visitor = new AdminVisitor(fresh.url);
  const redeem = async (token: string, login: string, password = PASSWORD): Promise<number> =>
    (await visitor.post('link/redeem', { token, login, password })).status;

  expect(await visitor.signIn('admin', 'admin')).toBe('CredentialsSignin');
  expect(await redeem('guessed', 'ada')).toBe(404);
  expect(await redeem(token, 'ada', 'too short')).toBe(422);
  expect(await redeem(token, 'ada\0')).toBe(422);
  expect(await tablesHolding(fresh, [token])).toEqual([]);

  const racing = await Promise.all([
    redeem(token, 'Ada'),
    redeem(earlier, 'ADA'),
    redeem(token, 'ada'),
  ]);
  expect(racing.sort()).toEqual([200, 404, 404]);
  expect(await visitor.signIn(' aDa ')).toBeNull();
  expect(await fresh.sql('SELECT login, password_hash FROM admins')).toEqual([
    { login: 'ada', password_hash: expect.stringMatching(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/) },
  ]);

  await fresh.restart();
  expect(fresh.output().match(/\/admin\/welcome#/g)).toHaveLength(2);
  expect(await visitor.isSignedIn()).toBe(true);
  await fresh.stop();
});

test('over https the cookie is for this host alone, and is not sent from other sites’ frames', async () => {
  const secure = await startServer({ env: { PUBLIC_URL: 'https://arcade.example' } });
  const fields = { login: await addAdmin(secure), password: PASSWORD };
  const response = await new AdminVisitor(secure.url).postAuth('callback/password', fields);
  expect(response.headers.getSetCookie().find((set) => set.startsWith('__Host-admin='))).toMatch(
    /; Path=\/; Expires=[^;]+; HttpOnly; Secure; SameSite=Lax$/,
  );
  await secure.stop();
});

describe('passwords', () => {
  test('a wrong password, an unknown login and an unreadable one get the same answer', async () => {
    const visitor = new AdminVisitor(server.url, await addAdmin(server));
    for (const login of [visitor.login, 'nobody', '\0', 'x'.repeat(5000)]) {
      expect(await visitor.signIn(login, 'not the password')).toBe('CredentialsSignin');
    }
    expect(await visitor.isSignedIn()).toBe(false);
  });

  test('ten tries shared between instances lock that account alone, until a reset', async () => {
    const second = await startServer({ public: true, env: { DATABASE_URL: server.databaseUrl } });
    const login = await addAdmin(server);
    const tries = Array.from({ length: 14 }, (_, index) =>
      new AdminVisitor([server, second][index % 2]!.url).signIn(login, `wrong ${index}`),
    );
    expect((await Promise.all(tries)).filter((error) => error === 'throttled')).toHaveLength(4);
    const visitor = new AdminVisitor(second.url, login);
    expect(await visitor.signIn()).toBe('throttled');
    expect(await visitor.signIn(await addAdmin(server))).toBeNull();

    const command = ['admin', 'reset-password', login, '--password-stdin'];
    await runCli(command, { env: server.env, input: NEW_PASSWORD });
    expect(await visitor.signIn(login, NEW_PASSWORD)).toBeNull();
    await second.stop();
  });

  test('a reset ends the old password, sessions and links', async () => {
    const admin = await signedInAdmin(server);
    const reset = async (): Promise<string> =>
      tokenIn((await server.cli('admin', 'reset-password', admin.login)).stdout);
    const [stale, token] = [await reset(), await reset()];
    expect(await admin.isSignedIn()).toBe(false);
    expect(await admin.signIn()).toBe('CredentialsSignin');
    expect((await admin.post('link/read', { token: stale })).status).toBe(404);

    await admin.act('link/redeem', { token, login: 'someone-else', password: NEW_PASSWORD });
    expect(await admin.signIn('someone-else', NEW_PASSWORD)).toBe('CredentialsSignin');
    expect(await admin.signIn(admin.login, NEW_PASSWORD)).toBeNull();
  });

  test('changing a password needs the current one, and ends only the other sessions', async () => {
    const admin = await signedInAdmin(server);
    const elsewhere = new AdminVisitor(server.url, admin.login);
    await elsewhere.signIn();
    expect((await admin.post('password', { current: 'no', password: NEW_PASSWORD })).status).toBe(
      403,
    );
    await admin.act('password', { current: PASSWORD, password: NEW_PASSWORD });
    expect([await admin.isSignedIn(), await elsewhere.isSignedIn()]).toEqual([true, false]);
  });

  test('an expired link sets no password', async () => {
    const token = tokenIn((await server.cli('admin', 'add', 'latecomer')).stdout);
    await server.sql(`UPDATE password_links SET expires_at = now()`);
    const fields = { token, login: 'latecomer', password: PASSWORD };
    expect((await new AdminVisitor(server.url).post('link/redeem', fields)).status).toBe(404);
  });
});

test.each<[string, (admin: AdminVisitor) => Promise<unknown>]>([
  ['signing out', (admin) => admin.postAuth('signout')],
  ['expiry', () => server.sql('UPDATE sessions SET expires_at = now()')],
  ['removal', (admin) => addAdmin(server).then(() => server.cli('admin', 'remove', admin.login))],
])('a copy of the cookie is useless after %s', async (_, end) => {
  const admin = await signedInAdmin(server);
  const copy = new AdminVisitor(server.url);
  copy.cookies.set('admin', admin.cookies.get('admin')!);
  expect(await copy.isSignedIn()).toBe(true);
  await end(admin);
  expect(await copy.isSignedIn()).toBe(false);
  expect((await copy.post('retention/off')).status).toBe(401);
});

test('a download without a session leads to the sign-in page, which an admin skips', async () => {
  const asForm = { origin: server.url, 'sec-fetch-dest': 'document' };
  const refused = await new AdminVisitor(server.url).post('export', {}, asForm);
  expect(refused.headers.get('location')).toBe('/admin/sign-in');
  const skipped = await (await signedInAdmin(server)).fetch('/admin/sign-in');
  expect(skipped.headers.get('location')).toBe('/admin');
});

test('the command line names what is wrong, and changes nothing', async () => {
  const fresh = await startServer();
  await runCli(['admin', 'add', 'only', '--password-stdin'], {
    env: fresh.env,
    input: `${PASSWORD}\n`,
  });
  const refusals = [
    [['add', 'only'], 'only is an admin already'],
    [['add', 'two words'], 'no spaces'],
    [['add', 'new', '--password-stdin'], '12 to 256 characters'],
    [['reset-password', 'nobody'], 'no admin called nobody'],
    [['remove', 'only'], 'last admin'],
  ] as const;
  for (const [args, message] of refusals) {
    const result = await fresh.cli('admin', ...args);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  }
  expect((await fresh.cli('admin', 'list')).stdout).toBe('only\tnever signed in\n');
  expect(await new AdminVisitor(fresh.url, 'only').signIn()).toBeNull();
  await fresh.stop();
});
