import { generateKeyPairSync } from 'node:crypto';
import { decodeJwt, decodeProtectedHeader } from 'jose';
import { describe, expect, test } from 'vitest';
import { cacheKey } from '@/lib/lti/cache-key';
import { accessTokens, claimValidation, ltiAdvantageLogin, ltijsServices } from '@/lib/lti/ltijs';
import type { Lms } from '@/lib/store/lti/registrations';

// What we assume of ltijs's private files, which any upgrade may move. No test here opens a connection.

const lms = {
  id: 'lms',
  name: 'School',
  issuer: 'https://school.invalid',
  clientId: 'client',
  authUrl: 'https://school.invalid/auth',
  tokenUrl: 'https://school.invalid/token',
  tokenAudience: null,
} as Lms;
const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const privatePem = privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
const key = { publicJwk: { kid: 'our-key' }, privatePem };
const { deepLinking, grades, roster } = ltijsServices(lms, key, true);

const url = 'https://school.invalid/service';
const launch = {
  iss: lms.issuer,
  deploymentId: 'deployment',
  platformContext: {
    endpoint: { lineitems: url },
    namesRoles: { context_memberships_url: url },
    deepLinkingSettings: { accept_types: ['ltiResourceLink'] },
  },
};

describe.each([
  ['reading columns', () => grades.getLineItems(launch, { resourceId: 'activity' })],
  ['making a column', () => grades.createLineItem(launch, { label: 'Sums' })],
  ['reading a column', () => grades.getLineItemById(launch, url)],
  ['changing a column', () => grades.updateLineItemById(launch, url, { tag: 'new' })],
  ['sending a score', () => grades.submitScore(launch, url, { userId: 'pupil' })],
  ['reading a roster', () => roster.getMembers(launch)],
])('%s', (_name, call) => {
  // Only our client refuses a request that has no allowlist.
  const ourRefusal = /inside withAllowlist/;

  test('asks for its access token through our HTTP client', async () => {
    accessTokens.clear();
    await expect(call()).rejects.toThrow(ourRefusal);
  });

  test('with a kept token, calls the service through our HTTP client', async () => {
    const token = { access_token: 'token', token_type: 'bearer', expires_in: 3600 };
    const byScope = new Map();
    byScope.get = () => ({ token, createdAt: Date.now() });
    accessTokens.set(cacheKey(lms), byScope);
    await expect(call()).rejects.toMatchObject({
      message: expect.stringMatching(ourRefusal),
      options: { headers: { authorization: 'Bearer token' } },
    });
  });
});

test('a deep link is signed with our key, as the registered client', async () => {
  const reply = await deepLinking.createDeepLinkingMessage(launch, [{ type: 'ltiResourceLink' }]);
  expect(decodeProtectedHeader(reply).kid).toBe('our-key');
  expect(decodeJwt(reply)).toMatchObject({ iss: 'client', aud: lms.issuer });
});

test('an LMS that is out of service is not called', async () => {
  const reading = ltijsServices(lms, key, false).roster.getMembers(launch);
  await expect(reading).rejects.toThrow('PLATFORM_NOT_ACTIVATED');
});

test('a login is answered with the client id and our state', async () => {
  const query = ltiAdvantageLogin(
    { login_hint: 'hint' },
    { platformClientId: () => 'client' },
    's',
  );
  expect(await query).toMatchObject({ client_id: 'client', login_hint: 'hint', state: 's' });
});

test('a launch by nobody is refused with the word that we look for', async () => {
  const claim = 'https://purl.imsglobal.org/spec/lti/claim';
  const claims = {
    [`${claim}/message_type`]: 'LtiDeepLinkingRequest',
    [`${claim}/version`]: '1.3.0',
    [`${claim}/deployment_id`]: 'deployment',
  };
  await expect(claimValidation(claims)).rejects.toThrow('NO_SUB_CLAIM');
});
