import { type JWTPayload, SignJWT, UnsecuredJWT, decodeJwt } from 'jose';
import { beforeAll, describe, expect, test } from 'vitest';
import { type Link, MODES } from '@/lib/practice-lms/model';
import { sign } from '@/lib/practice-lms/protocol/keys';
import { claim } from '@/lib/practice-lms/protocol/vocabulary';
import { submit } from '@/lib/practice-lms/visitor';
import { newCourse, type Tampering, type TestCourse } from '../../support/lms-course';
import { outcomeOf, useSchool } from '../../support/lti';

const school = useSchool();
const lis = (role: string): string => `http://purl.imsglobal.org/vocab/lis/v2/${role}`;
const now = (): number => Math.floor(Date.now() / 1000);

/** `undefined` removes a claim. */
const set = (changes: JWTPayload): Tampering => ({
  claims: (claims) => void Object.assign(claims, changes),
});
const NO_NAMES = { name: undefined, given_name: undefined, family_name: undefined };

describe.each(MODES)('%s', (mode) => {
  let course: TestCourse;
  let link: Link;
  beforeAll(async () => {
    course = newCourse(school[mode]);
    link = await course.assign();
  });

  test.each<[string, Tampering, string]>([
    ['no key id', { header: { kid: undefined } }, 'bad-signature'],
    ['an unknown key id', { header: { kid: 'unknown' } }, 'bad-signature'],
    ['a wrong version', set({ [claim('version')]: '1.1.0' }), 'bad-claims'],
    ['no version', set({ [claim('version')]: undefined }), 'bad-claims'],
    ['ancient times', set({ iat: 11111, exp: 22222 }), 'wrong-time'],
    ['an hour ahead', set({ iat: now() + 3600, exp: now() + 7200 }), 'wrong-time'],
    ['no expiry', set({ exp: undefined }), 'wrong-time'],
    ['no message type', set({ [claim('message_type')]: undefined }), 'bad-claims'],
    ['no roles', set({ [claim('roles')]: undefined }), 'bad-claims'],
    ['no deployment id', set({ [claim('deployment_id')]: undefined }), 'bad-claims'],
    ['another deployment', set({ [claim('deployment_id')]: 'other' }), 'unknown-deployment'],
    ['no resource link id', set({ [claim('resource_link')]: { title: 'x' } }), 'bad-claims'],
    ['an empty sub', set({ sub: '' }), 'signed-out'],
    ['a NUL in sub', set({ sub: 'a\0b' }), 'bad-claims'],
    ['no nonce', set({ nonce: undefined }), 'stale-login'],
    ['a nonce that we never issued', set({ nonce: 'a'.repeat(64) }), 'stale-login'],
    ['another tool’s audience', set({ aud: 'other', azp: 'other' }), 'unknown-lms'],
    ['another tool as azp', set({ azp: 'other' }), 'bad-claims'],
    ['another issuer', set({ iss: 'https://other.example' }), 'unknown-lms'],
    [
      'several audiences and no azp',
      { claims: (c) => void Object.assign(c, { aud: [c.aud, 'other'], azp: undefined }) },
      'bad-claims',
    ],
    [
      'a token that is not LTI',
      { claims: (c) => Object.keys(c).forEach((k) => k.includes('purl') && (c[k] = undefined)) },
      'bad-claims',
    ],
  ])('refuses %s', async (_case, tampering, code) => {
    const response = await submit(await course.beginLaunch(course.pupil, link, tampering));
    expect(await outcomeOf(response)).toBe(code);
  });

  test.each<[string, (claims: JWTPayload, kid?: string) => Promise<string> | string]>([
    ['no signature', (claims) => new UnsecuredJWT(claims).encode()],
    [
      'a shared-secret signature',
      (claims, kid) =>
        new SignJWT(claims).setProtectedHeader({ alg: 'HS256', kid }).sign(Buffer.alloc(32)),
    ],
    [
      'another LMS’s signature',
      (claims, kid) => sign(mode === 'moodle' ? school.canvas : school.moodle, claims, { kid }),
    ],
  ])('refuses %s', async (_case, resign) => {
    const pending = await course.beginLaunch(course.pupil, link);
    const { fields } = pending.form;
    fields.id_token = await resign(decodeJwt(fields.id_token!), school[mode].school.keys[0]!.kid);
    expect(await outcomeOf(await submit(pending))).toBe('bad-signature');
  });

  describe.each([
    ['teacher', 'Instructor', '/teach/*/activities/*'],
    ['pupil', 'Learner', '/play/maze'],
  ] as const)('accepts a %s', (who, role, page) => {
    const roles = (...held: string[]): Tampering => set({ [claim('roles')]: held });
    test.each<[string, Tampering, string]>([
      ['several roles', roles(lis(`membership#${role}`), lis('institution/person#Staff')), page],
      ['a short role', roles(role), page],
      ['an unknown role', roles(lis('unknown/unknown#Helper')), '/play/maze'],
      ['an empty role', roles(''), '/play/maze'],
      ['email only', set({ ...NO_NAMES, email: 'someone@school.example' }), page],
      ['given and family names only', set({ name: undefined }), page],
      ['no personal data', set(NO_NAMES), page],
      ['null for personal data', set({ name: null, given_name: null, locale: null }), page],
      ['a name that Postgres cannot store', set({ name: 'A\0B\ud800' }), page],
      ['no context', set({ [claim('context')]: undefined }), page],
      [
        'several audiences and our azp',
        { claims: (c) => void Object.assign(c, { aud: ['other', c.aud], azp: c.aud }) },
        page,
      ],
    ])('with %s', async (_case, tampering, expected) => {
      const response = await submit(await course.beginLaunch(course[who], link, tampering));
      expect(await outcomeOf(response)).toBe(expected);
    });
  });
});
