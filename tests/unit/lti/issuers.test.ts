import { expect, test } from 'vitest';
import { speaksForIssuer } from '@/lib/lti/install/issuers';

const BLACKBOARD = 'https://blackboard.com';
const PORTAL = 'https://developer.blackboard.com';
const CANVAS = 'https://canvas.instructure.com';
const OWN = 'https://lms.example';

function speaks(
  site: string,
  issuer: string,
  at: string,
  changes = {},
  hosts: string[] = [],
): boolean {
  const configuration = {
    issuer,
    authorization_endpoint: `${at}/auth`,
    token_endpoint: `${at}/token`,
    jwks_uri: `${at}/keys`,
    registration_endpoint: `${at}/register`,
  };
  return speaksForIssuer(new URL(site), { ...configuration, ...changes }, hosts);
}

test.each([
  [OWN, `${OWN}/moodle`, OWN],
  [PORTAL, BLACKBOARD, PORTAL],
  [OWN, BLACKBOARD, PORTAL],
  [CANVAS, CANVAS, 'https://sso.canvaslms.com'],
  ['https://hill.instructure.com', CANVAS, OWN],
])('%s may register as %s, with endpoints at %s', (site, issuer, at) => {
  expect(speaks(site, issuer, at)).toBe(true);
});

test.each([
  [OWN, 'https://another.example', OWN],
  [OWN, BLACKBOARD, OWN],
  [OWN, CANVAS, OWN],
  [PORTAL, CANVAS, PORTAL],
  [PORTAL, OWN, PORTAL],
  [`${PORTAL}.example`, BLACKBOARD, `${PORTAL}.example`],
  [`${CANVAS}.example`, CANVAS, `${CANVAS}.example`],
])('%s may not register as %s, with endpoints at %s', (site, issuer, at) => {
  expect(speaks(site, issuer, at)).toBe(false);
});

test.each(['authorization_endpoint', 'token_endpoint', 'jwks_uri', 'registration_endpoint'])(
  'a site cannot slip in its own %s among Blackboard’s',
  (endpoint) => {
    expect(speaks(OWN, BLACKBOARD, PORTAL, { [endpoint]: OWN })).toBe(false);
  },
);

test('a host that the admin vouched for may have Canvas’s issuer, and no other site’s', () => {
  const issuers = [CANVAS, BLACKBOARD, 'https://another.example'];
  expect(issuers.map((issuer) => speaks(OWN, issuer, OWN, {}, ['lms.example']))).toEqual([
    true,
    false,
    false,
  ]);
});
