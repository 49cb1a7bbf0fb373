import { describe, expect, test } from 'vitest';
import { presetFields } from '@/lib/lti/presets';
import { registrationOf } from '@/lib/practice-lms/lms';
import { MODES } from '@/lib/practice-lms/model';
import { registrationUrl } from '@/lib/practice-lms/protocol/registration';
import { TOOL_CONFIGURATION } from '@/lib/practice-lms/protocol/vocabulary';
import { installTool } from '@/lib/practice-lms/school';
import { submit } from '@/lib/practice-lms/visitor';
import { runCli } from '../../support/cli';
import { lmsAddArguments, startBareLms } from '../../support/lms';
import { newCourse, type TestCourse } from '../../support/lms-course';
import { outcomeOf, useSchool } from '../../support/lti';
import { startServer } from '../../support/server';

const school = useSchool();

const invite = async (...options: string[]): Promise<string> =>
  (await school.server.cli('lms', 'invite', ...options)).stdout.trim();

const pickerOutcome = async (course: TestCourse): Promise<string> =>
  outcomeOf(await submit(await course.beginLaunch(course.teacher, 'picker')));

describe('an invitation', () => {
  test.each(MODES)('registers %s once, through to a named pupil’s grade', async (mode) => {
    const issuer = mode === 'canvas' ? 'https://canvas.instructure.com' : undefined;
    const [lms, invitation] = await Promise.all([startBareLms({ mode, issuer }), invite()]);
    const page = await fetch(registrationUrl(lms, invitation));
    expect(await page.text()).toContain('org.imsglobal.lti.close');
    const reloaded = await fetch(registrationUrl(lms, invitation));
    expect(reloaded.status).toBe(403);
    expect(await reloaded.text()).toContain('<h1>This link cannot be used</h1>');
    expect(lms.school.tools).toMatchObject([{ sharesNames: true }]);

    const course = newCourse(lms);
    const link = await course.assign();
    await course.play(course.pupil, link);
    await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
    const { destination } = await course.launch(course.pupil, 'course-menu');
    if (mode === 'canvas') expect(destination.pathname).toBe('/play/progress');
    expect(await pickerOutcome(newCourse(lms, { deploymentId: '2' }))).toBe('unknown-deployment');

    const { body } = lms.calls.find((call) => call.service === 'registration' && call.body)!;
    const messages: { placements?: string[] }[] = JSON.parse(body)[TOOL_CONFIGURATION].messages;
    expect(messages.flatMap(({ placements = [] }) => placements)).toEqual(
      mode === 'canvas' ? ['assignment_selection', 'link_selection', 'course_navigation'] : [],
    );
    if (mode === 'canvas') {
      const canvas = 'https://canvas.instructure.com/lti';
      expect(messages).toMatchObject([
        { [`${canvas}/launch_width`]: 900, [`${canvas}/launch_height`]: expect.any(Number) },
        { [`${canvas}/course_navigation/default_enabled`]: false },
      ]);
    }
    await lms.stop();
  });

  test('is needed before anything is fetched, and expires', async () => {
    const [lms, invitation] = await Promise.all([startBareLms(), invite('--name', 'Expired')]);
    await school.server.sql(`UPDATE invitations SET expires_at = now() WHERE name = 'Expired'`);
    for (const link of [invitation, `${school.server.url}/lti/register`]) {
      expect((await fetch(registrationUrl(lms, link))).status).toBe(403);
    }
    expect(lms.calls).toEqual([]);
    await lms.stop();
  });

  test('outlives a try that fails, and no failed try changes a registration', async () => {
    const invitation = await invite();
    const register = async (lms: Parameters<typeof registrationUrl>[0]): Promise<string> =>
      (await fetch(registrationUrl(lms, invitation))).text();
    const before = await school.server.sql('SELECT * FROM lmses ORDER BY id');

    const impostor = await startBareLms({ issuer: school.moodle.issuer });
    expect(await register(impostor)).toContain('speaks for another site');
    await impostor.stop();
    school.moodle.interference.fault = ({ request }) =>
      request.method === 'POST'
        ? Response.json({ client_id: school.moodle.registration.clientId })
        : undefined;
    expect(await register(school.moodle)).toContain('already registered');
    expect(await school.server.sql('SELECT * FROM lmses ORDER BY id')).toEqual(before);

    const lms = await startBareLms();
    expect(await register(lms)).toContain('Fact Arcade is registered');
    await lms.stop();
  });

  test('of a public server reaches a private host only if the admin named it', async () => {
    const PUBLIC_URL = 'https://arcade.example';
    const [server, lms] = await Promise.all([startServer({ env: { PUBLIC_URL } }), startBareLms()]);
    const register = async (...options: string[]): Promise<string> => {
      const { stdout } = await server.cli('lms', 'invite', ...options);
      const invitation = stdout.trim().replace(PUBLIC_URL, server.url);
      return (await fetch(registrationUrl(lms, invitation))).text();
    };
    expect(await register()).toContain('private address');
    expect(lms.calls).toEqual([]);
    expect(await register('--private-host', '127.0.0.1')).toContain('Fact Arcade is registered');
    await Promise.all([server.stop(), lms.stop()]);
  });
});

describe('lms add', () => {
  test('registers an LMS, through to a grade', async () => {
    const lms = await startBareLms();
    const { clientId } = installTool(lms, school.server.url, 'by hand');
    const added = await school.server.cli(...lmsAddArguments(registrationOf(lms, clientId)));
    expect(added).toMatchObject({ code: 0, stdout: expect.stringContaining('/lti/launch') });
    const course = newCourse(lms);
    const link = await course.assign();
    await course.play(course.pupil, link);
    await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
    await lms.stop();
  });

  test('never overwrites a registration', async () => {
    const clash = { ...school.moodle.registration, keysUrl: school.canvas.registration.keysUrl };
    const { code, stderr } = await school.server.cli(...lmsAddArguments(clash));
    expect([code, stderr]).toEqual([1, expect.stringContaining('already registered')]);
    expect(await pickerOutcome(newCourse(school.moodle))).toBe('/assign');
  });

  test('names each option that is wrong', async () => {
    const wrong = { authUrl: 'nonsense', keysUrl: 'http://lms.example/keys' };
    const { stderr } = await runCli(lmsAddArguments({ ...school.moodle.registration, ...wrong }));
    expect(stderr).toMatch(/^--auth-url must be an address.*\n--keys-url must start with https/);
  });
});

test('an unknown deployment is offered for approval, and launches once approved', async () => {
  const course = newCourse(school.canvas, { deploymentId: '7:abc' });
  expect(await pickerOutcome(course)).toBe('unknown-deployment');
  const { stdout } = await school.server.cli('lms', 'list');
  expect(stdout).toContain('deployment 7:abc (awaits approval)');
  const [lms] = await school.server.sql(
    `SELECT lms_id FROM deployments WHERE deployment_id = '7:abc'`,
  );
  await school.server.cli('lms', 'approve', lms!.lms_id, '7:abc');
  const audited = JSON.stringify(await school.server.sql('TABLE audit_log'));
  expect(audited).toContain('Approved deployment 7:abc');
  expect(await pickerOutcome(course)).toBe('/assign');
});

test.each(['enabled', 'practice'])(
  'an LMS cannot launch on a public server once `%s` is flipped',
  async (column) => {
    const course = newCourse(school.moodle);
    const pending = await course.beginLaunch(course.teacher, 'picker');
    const flip = (): Promise<unknown> =>
      school.server.sql(`UPDATE lmses SET ${column} = NOT ${column} WHERE issuer = $1`, [
        school.moodle.issuer,
      ]);
    await flip();
    const outcome = await outcomeOf(await submit(pending));
    const login = await course.launch(course.teacher, 'picker').catch(String);
    await flip();
    expect([outcome, login]).toEqual(['lms-disabled', expect.stringContaining('lms-disabled')]);
  },
);

test('the developer key’s JSON points at this server and asks for no email', async () => {
  const { url } = school.server;
  expect(await (await fetch(`${url}/lti/canvas.json`)).json()).toMatchObject({
    oidc_initiation_url: `${url}/lti/login`,
    target_link_uri: `${url}/lti/launch`,
    public_jwk_url: `${url}/lti/keys`,
    extensions: [
      {
        platform: 'canvas.instructure.com',
        privacy_level: 'name_only',
        settings: { placements: [{}, {}, { placement: 'course_navigation', default: 'disabled' }] },
      },
    ],
  });
});

test('only the public half of our key is published, or stored in the clear', async () => {
  const { keys } = await (await fetch(`${school.server.url}/lti/keys`)).json();
  expect(Object.keys(keys[0]).sort()).toEqual(['alg', 'e', 'kid', 'kty', 'n', 'use']);
  expect(JSON.stringify(await school.server.sql('TABLE tool_keys'))).not.toMatch(/PRIVATE|"d"/);
});

test('the Moodle preset makes every address from the site’s', () => {
  expect(presetFields('moodle', 'https://school.example/moodle/')).toMatchObject({
    issuer: 'https://school.example/moodle',
    keysUrl: 'https://school.example/moodle/mod/lti/certs.php',
  });
});

test('the preset for a Canvas of one’s own guesses no issuer', () => {
  expect(presetFields('canvas-self-hosted', 'https://canvas.school.example')).toMatchObject({
    issuer: '',
    tokenUrl: 'https://canvas.school.example/login/oauth2/token',
  });
});
