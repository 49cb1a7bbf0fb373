import { expect, test } from 'vitest';
import { parseSettings } from '@/lib/base/settings';

test('with no settings it listens on loopback, with the practice LMS on another site', () => {
  expect(parseSettings({ PORT: '' })).toMatchObject({
    host: '127.0.0.1',
    publicUrl: 'http://localhost:3000',
    practiceLmsUrl: 'http://127.0.0.1:3000/practice',
    databaseUrl: null,
    metricsPort: null,
    workers: 1,
  });
});

test.each([
  ['https://Arcade.example.org/', 'https://arcade.example.org'],
  ['http://localhost:8080', 'http://localhost:8080'],
  ['http://[::1]:8080', 'http://[::1]:8080'],
])('PUBLIC_URL=%s is accepted and removes the practice LMS', (given, publicUrl) => {
  const settings = parseSettings({ PUBLIC_URL: given, HOST: '0.0.0.0' });
  expect(settings).toMatchObject({ publicUrl, practiceLmsUrl: null });
});

test.each([
  [{ PORT: 'eighty' }, /^PORT must be a whole number from 1 to 65535\.$/],
  [{ PORT: '70000' }, /^PORT must be/],
  [{ HOST: '0.0.0.0' }, /needs PUBLIC_URL/],
  [{ PUBLIC_URL: 'arcade.example.org' }, /^PUBLIC_URL must be an address/],
  [{ PUBLIC_URL: 'http://arcade.example.org' }, /^PUBLIC_URL must start with https/],
  [{ PUBLIC_URL: 'http://127.0.0.1.example.org' }, /^PUBLIC_URL must start with https/],
  [{ PUBLIC_URL: 'https://example.org/arcade' }, /^PUBLIC_URL must be a host alone/],
  [
    { DATABASE_URL: 'mysql://user:hunter2@db/x' },
    /^DATABASE_URL must look like postgres(?!.*hunter2)/,
  ],
  [{ APP_SECRET: 'short' }, /^APP_SECRET must have at least 32/],
  [{ OIDC_CLIENT_ID: 'arcade' }, /^Set all of OIDC_ISSUER/],
])('%o is refused with advice', (environment, advice) => {
  expect(() => parseSettings(environment)).toThrow(advice);
});
