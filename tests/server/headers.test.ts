import { randomUUID } from 'node:crypto';
import { encode } from 'next-auth/jwt';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ env: { PUBLIC_URL: 'https://arcade.example.org' } });
});
afterAll(() => server.stop());

async function headersOf(path: string): Promise<Headers> {
  return (await fetch(server.url + path, { redirect: 'manual' })).headers;
}

test.each(['/', '/assign', '/play/maze', '/lti/launch', '/teach/enter'])(
  '%s may be framed by any LMS, and load nothing from other hosts',
  async (path) => {
    const headers = await headersOf(path);
    const policy = headers.get('content-security-policy');
    expect(policy).toMatch(/default-src '(self|none)'/);
    expect(policy).not.toMatch(/frame-ancestors|script-src[^;]*(unsafe|\*|http)/);
    expect(headers.get('x-frame-options')).toBeNull();
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('strict-transport-security')).toContain('max-age');
  },
);

test.each(['/admin', '/admin/sign-in', '/%61dmin', '/api/auth/signin'])(
  '%s cannot be framed',
  async (path) => {
    const policy = (await headersOf(path)).get('content-security-policy');
    expect(policy).toContain("frame-ancestors 'none'");
  },
);

test("a page's scripts carry the nonce of that response alone", async () => {
  const [first, second] = await Promise.all([fetch(server.url), fetch(server.url)]);
  const [, nonce] = /'nonce-(.+?)'/.exec(first.headers.get('content-security-policy')!)!;
  expect(await first.text()).toContain(`nonce="${nonce}"`);
  expect(await second.text()).not.toContain(nonce);
});

test('a page refuses a body that is too large, or of unknown size', async () => {
  const post = async (body: BodyInit): Promise<number> =>
    (await fetch(`${server.url}/api/auth/signout`, { method: 'POST', body, duplex: 'half' }))
      .status;
  expect(await post('x'.repeat(70_000))).toBe(413);
  expect(await post(new Blob(['x']).stream())).toBe(411);
});

test('https on loopback does not force https on the machine’s other ports', async () => {
  const local = await startServer({ env: { PUBLIC_URL: 'https://localhost:8443' } });
  const { headers } = await fetch(`${local.url}/healthz`);
  await local.stop();
  expect(headers.get('content-security-policy')).not.toBeNull();
  expect(headers.get('strict-transport-security')).toBeNull();
});

test('over https, a cookie without the __Host- prefix is neither set nor believed', async () => {
  const token = { browser: randomUUID(), personId: randomUUID(), locale: 'en' };
  const value = await encode({ token, secret: server.appSecret, salt: 'teacher' });
  // This page is refused to whoever is still signed in.
  const statusWith = async (name: string): Promise<number> =>
    (await fetch(`${server.url}/lti/signed-out`, { headers: { cookie: `${name}=${value}` } }))
      .status;
  expect([await statusWith('__Host-teacher'), await statusWith('teacher')]).toEqual([401, 200]);

  const { headers } = await fetch(`${server.url}/lti/sign-out`, {
    method: 'POST',
    headers: { origin: 'https://arcade.example.org' },
    redirect: 'manual',
  });
  expect(headers.getSetCookie()).toEqual([expect.stringMatching(/^__Host-teacher=.*Secure/)]);
});
