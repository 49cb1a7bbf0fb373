import { describe, expect, test } from 'vitest';
import { registrationOf } from '@/lib/practice-lms/lms';
import { MODES, type Mode } from '@/lib/practice-lms/model';
import { ALL_SCOPES, GRADE_SCOPES } from '@/lib/practice-lms/protocol/vocabulary';
import { installTool } from '@/lib/practice-lms/school';
import { type AdminVisitor, signedInAdmin } from '../support/admin';
import { lmsAddArguments, startBareLms, startLms, type TestLms } from '../support/lms';
import { newCourse } from '../support/lms-course';
import { storedGrade, useSchool } from '../support/lti';
import { reservePort } from '../support/ports';

const school = useSchool();

let signedIn: Promise<AdminVisitor> | undefined;
const admin = (): Promise<AdminVisitor> => (signedIn ??= signedInAdmin(school.server));

async function stored(lms: TestLms): Promise<Record<string, string>> {
  const find = 'SELECT * FROM lmses WHERE issuer = $1';
  return (await school.server.sql(find, [lms.issuer]))[0]!;
}

async function newLms(mode: Mode = 'moodle'): Promise<{ lms: TestLms; lmsId: string }> {
  const lms = await startLms(school.server, { mode });
  return { lms, lmsId: (await stored(lms)).id! };
}

async function problems(lmsId: string): Promise<string[]> {
  type Reply = { findings: { verdict: string; text: string }[] };
  const { findings } = await (await admin()).act<Reply>('lmses/test', { lmsId });
  return findings.filter(({ verdict }) => verdict === 'Fails').map(({ text }) => text);
}

const saying = (words: string): string[] => [expect.stringContaining(words)];

describe('editing', () => {
  test('a mistyped token address is found and mended, and the waiting grade arrives', async () => {
    const { cli, sql } = school.server;
    const lms = await startBareLms();
    const right = registrationOf(lms, installTool(lms, school.server.url, 'mistyped').clientId);
    await cli(...lmsAddArguments({ ...right, tokenUrl: `${lms.url}/tokn` }));
    const { id } = await stored(lms);
    const course = newCourse(lms);
    const link = await course.assign();
    await course.play(course.pupil, link);
    // As after hours of tries, so that the next is ten minutes off.
    await expect
      .poll(async () => {
        await sql('UPDATE deliveries SET tries = 50 WHERE tries BETWEEN 1 AND 49');
        return (await storedGrade(school.server, link, course.pupil))?.tries;
      })
      .toBeGreaterThan(50);
    expect(await cli('lms', 'test', id!)).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^Works.*\nFails\. The token address gives no tokens/),
    });

    const { stdout } = await cli('lms', 'edit', id!, '--token-url', right.tokenUrl);
    const summary = `Changed the LMS Practice LMS: token address from ${lms.url}/tokn to ${lms.url}/token.`;
    expect(stdout.trim()).toBe(summary);
    expect(await sql('SELECT summary FROM audit_log')).toContainEqual({ summary });
    await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
    expect((await cli('lms', 'test', id!)).code).toBe(0);
  });

  test('a running server drops the keys and the token that it kept', async () => {
    const { lms, lmsId } = await newLms();
    const course = newCourse(lms);
    const link = await course.assign();
    await course.play(course.pupil, link);
    await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
    const moved = ['--keys-url', `${lms.url}/keys?moved`, '--token-url', `${lms.url}/token?moved`];
    await school.server.cli('lms', 'edit', lmsId, ...moved, '--token-audience', lms.issuer);
    await course.play(course.pupils[1]!, link);
    await expect.poll(() => course.grade(course.pupils[1]!, link)).toBe(1);
    const asked = lms.calls.filter(({ url }) => url.endsWith('?moved'));
    expect(new Set(asked.map(({ service }) => service))).toEqual(new Set(['keys', 'token']));
  });

  test('a clash or a bad value changes nothing, and says why', async () => {
    const { lms, lmsId } = await newLms();
    const before = await stored(lms);
    const { issuer, clientId } = school.canvas.registration;
    for (const [fields, words] of [
      [{ issuer, clientId }, 'already has this issuer and client id'],
      [{ keysUrl: 'http://lms.example/keys' }, 'keysUrl: must start with https'],
      [{ name: ' ' }, 'name: is missing'],
      [{ trustedHosts: 'https://lms.example/' }, 'trustedHosts: must be host names'],
    ] as const) {
      const reply = await (await admin()).post('lmses/edit', { lmsId, ...fields });
      expect(await reply.text()).toContain(words);
    }
    expect(await stored(lms)).toEqual(before);
    const { code, stderr } = await school.server.cli('lms', 'edit', 'nonsense', '--name', 'New');
    expect([code, stderr]).toEqual([1, expect.stringContaining('No LMS has that id')]);
  });

  test('only an address that is changed vouches for its host', async () => {
    const { lms, lmsId } = await newLms();
    const act = async (fields: object): Promise<unknown> =>
      (await admin()).act('lmses/edit', { lmsId, ...fields });
    await act({ trustedHosts: '', keysUrl: `${lms.url}/keys` });
    expect(await problems(lmsId)).toEqual([...saying('private'), ...saying('private')]);
    expect(lms.calls).toEqual([]);
    await act({ keysUrl: `${lms.url}/keys?typed` });
    expect(await problems(lmsId)).toEqual([]);
  });
});

describe.each(MODES)('a test of %s', (mode) => {
  test('names each mistake in our registration', async () => {
    const { lms, lmsId } = await newLms(mode);
    const right = { ...registrationOf(lms, lms.school.tools[0]!.clientId), tokenAudience: '' };
    const closed = `http://127.0.0.1:${await reservePort()}`;
    for (const [wrong, expected] of [
      [{}, []],
      [{ keysUrl: closed }, saying('keys address is unreachable: nothing listens there')],
      [{ tokenUrl: closed }, saying('token address is unreachable')],
      [{ keysUrl: `${lms.url}/courses` }, saying('not a key set')],
      [{ keysUrl: `${lms.url}/style.css` }, saying('not a key set')],
      [{ tokenUrl: `${lms.url}/keys` }, saying('gives no tokens')],
      [{ clientId: 'mistyped' }, saying('does not accept the client id mistyped')],
      [{ tokenAudience: 'wrong' }, saying('audience we send is “wrong”')],
    ] as const) {
      await (await admin()).act('lmses/edit', { lmsId, ...right, ...wrong });
      expect(await problems(lmsId), JSON.stringify(wrong)).toEqual(expected);
    }
  });

  test('names each fault on the LMS’s side, though a token was given before', async () => {
    const { lms, lmsId } = await newLms(mode);
    const tool = lms.school.tools[0]!;
    expect(await problems(lmsId)).toEqual([]);
    tool.scopes = Object.values(GRADE_SCOPES);
    expect(await problems(lmsId)).toEqual(saying('missing: contextmembership.readonly.'));
    tool.keysUrl = `${lms.url}/nowhere`;
    expect(await problems(lmsId)).toEqual(saying('cannot fetch our keys'));
    lms.interference.fault = ({ service }) => (service === 'token' ? 'outage' : undefined);
    expect(await problems(lmsId)).toEqual(saying('busy or down (status 503)'));
  });
});

test('a Canvas key that cannot read grades passes, with advice', async () => {
  const { lms, lmsId } = await newLms('canvas');
  lms.school.tools[0]!.scopes = ALL_SCOPES.filter((scope) => scope !== GRADE_SCOPES.results);
  expect(await school.server.cli('lms', 'test', lmsId)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Advice\. .*result\.readonly/),
  });
});

test('an LMS that wants another token audience takes grades once it is given', async () => {
  const lms = await startBareLms();
  lms.tokenAudience = 'https://audience.example/token';
  const registration = registrationOf(lms, installTool(lms, school.server.url, 'aud').clientId);
  await school.server.cli(...lmsAddArguments(registration), '--token-audience', lms.tokenAudience);
  const course = newCourse(lms);
  const link = await course.assign();
  await course.play(course.pupil, link);
  await expect.poll(() => course.grade(course.pupil, link)).toBe(1);

  const { id } = await stored(lms);
  await school.server.cli('lms', 'edit', id!, '--token-audience', '');
  expect(await problems(id!)).toEqual(saying(`audience we send is “${lms.url}/token”`));
});
