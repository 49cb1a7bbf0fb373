import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { isPublicAddress, reasonToBlock } from '@/lib/lti/addresses';
import { lookUpPublic } from '@/lib/lti/outgoing';

// Pure checks: no test here opens a connection.

const allowlist = { urls: ['https://school.example/api/items/1'], trustedHosts: ['10.1.2.3'] };
const reason = (url: string, carriesToken = false): string | null =>
  reasonToBlock(new URL(url), carriesToken, allowlist);

describe('a token', () => {
  test('may go anywhere on a named origin', () => {
    expect(reason('https://school.example/api/roster?page=2', true)).toBeNull();
  });

  test.each([
    'https://other.example/',
    'https://school.example:8443/',
    'https://school.example.other.example/',
    'https://school.example@other.example/',
    'http://school.example/',
  ])('may not go to %s', (url) => {
    expect(reason(url, true)).toMatch(/was not named/);
  });
});

test.each([
  'https://10.0.0.1/',
  'https://192.168.1.1/',
  'https://169.254.0.1/',
  'https://100.64.0.1/',
  'https://0.0.0.0/',
  'http://localhost/',
  'http://2130706433/',
  'https://[::1]/',
  'https://[fd00::1]/',
  'https://[::ffff:10.0.0.1]/',
])('%s is private', (url) => {
  expect(reason(url)).toMatch(/private address/);
});

test('a private host that the admin registered is allowed, over https', () => {
  expect(reason('https://10.1.2.3/keys')).toBeNull();
  expect(reason('http://10.1.2.3/keys')).toMatch(/https/);
});

test('the HTTP client’s name for local sockets is refused', () => {
  expect(reason('https://unix/a.sock:/')).toMatch(/not on the web/);
});

test('ordinary addresses are public', () => {
  expect(['93.184.215.14', '2606:2800:21f::1'].every(isPublicAddress)).toBe(true);
});

test.each([{ all: true }, {}])('a name that resolves to a private address fails: %o', (options) =>
  expect(promisify(lookUpPublic)('localhost', options)).rejects.toThrow(/private address/),
);
