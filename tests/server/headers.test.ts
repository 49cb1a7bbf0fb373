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
