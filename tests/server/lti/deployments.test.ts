import { expect, test } from 'vitest';
import { FIRST_DEPLOYMENT } from '@/lib/practice-lms/lms';
import { registrationUrl } from '@/lib/practice-lms/protocol/registration';
import { submit } from '@/lib/practice-lms/visitor';
import { startBareLms, type TestLms } from '../../support/lms';
import { newCourse } from '../../support/lms-course';
import { outcomeOf, useSchool } from '../../support/lti';

const school = useSchool();

async function launchFrom(
  lms: TestLms,
  deploymentId: string,
  schoolGuid?: string,
): Promise<string> {
  const course = newCourse(lms, { deploymentId, schoolGuid });
  return outcomeOf(await submit(await course.beginLaunch(course.teacher, 'picker')));
}

const failures = (code: string): Promise<{ detail: string; count: number }[]> =>
  school.server.sql(
    `SELECT detail, sum(count)::int AS count FROM launch_failures WHERE code = $1
     GROUP BY detail ORDER BY detail`,
    [code],
  );

test('refused launches of two deployments are counted apart', async () => {
  for (const id of ['north', 'south', 'north']) await launchFrom(school.moodle, id);
  expect(await failures('unknown-deployment')).toEqual([
    { detail: 'deployment north', count: 2 },
    { detail: 'deployment south', count: 1 },
  ]);
});

test('a stranger’s many details are all counted, in a bounded number of rows', async () => {
  for (let index = 0; index < 60; index++) {
    const body = `error=made_up_${index}&state=x`;
    await (await fetch(`${school.server.url}/lti/launch`, { method: 'POST', body })).text();
  }
  const rows = await failures('lms-refused');
  // Twenty and one for the rest, or twice that if the hour turned.
  expect(rows.length).toBeLessThanOrEqual(42);
  expect(rows.reduce((sum, { count }) => sum + count, 0)).toBe(60);
  expect(rows.filter(({ count, detail }) => count > 1 && detail.includes('made_up'))).toEqual([]);
});

async function invitedCanvas(name: string, deploysAtRegistration: boolean): Promise<TestLms> {
  const lms = await startBareLms({ mode: 'canvas' });
  lms.deploysAtRegistration = deploysAtRegistration;
  const invitation = (await school.server.cli('lms', 'invite', '--name', name)).stdout.trim();
  await (await fetch(registrationUrl(lms, invitation))).text();
  return lms;
}

test.each([
  [true, ['unknown-deployment', '/assign', '/assign', 'unknown-deployment']],
  [false, ['/assign', 'unknown-deployment', 'unknown-deployment', 'unknown-deployment']],
])(
  'an invited Canvas may be installed by client id (deploys at registration: %s)',
  async (deploys, expected) => {
    const lms = await invitedCanvas('By client id', deploys);
    const outcomes = [
      await launchFrom(lms, 'first to launch', 'another school'),
      await launchFrom(lms, 'by client id'),
      await launchFrom(lms, FIRST_DEPLOYMENT),
      await launchFrom(lms, 'later'),
    ];
    await lms.stop();
    expect(outcomes).toEqual(expected);
  },
);

test('once a deployment is approved in advance, no other gets in by launching first', async () => {
  const { cli, sql } = school.server;
  const lms = await invitedCanvas('Invited', false);
  const [registered] = await sql(`SELECT id FROM lmses WHERE name = 'Invited'`);
  await cli('lms', 'approve', registered!.id, 'ours');
  const outcomes = [await launchFrom(lms, 'theirs'), await launchFrom(lms, 'ours')];
  await lms.stop();
  expect(outcomes).toEqual(['unknown-deployment', '/assign']);
});

test('Moodle’s look at the launch address, whenever it saves an activity, is no failed launch', async () => {
  const before = await failures('bad-request');
  await newCourse(school.moodle).assign();
  expect(await outcomeOf(await fetch(`${school.server.url}/lti/launch`))).toBe('bad-request');
  expect(await failures('bad-request')).toEqual(before);
});
