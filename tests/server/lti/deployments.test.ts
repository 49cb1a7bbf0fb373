import { expect, test } from 'vitest';
import { registrationUrl } from '@/lib/practice-lms/protocol/registration';
import { submit } from '@/lib/practice-lms/visitor';
import { startBareLms, type TestLms } from '../../support/lms';
import { newCourse } from '../../support/lms-course';
import { outcomeOf, useSchool } from '../../support/lti';

const school = useSchool();

async function launchFrom(lms: TestLms, deploymentId: string): Promise<string> {
  const course = newCourse(lms, { deploymentId });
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

test('once a deployment is approved in advance, no other gets in by launching first', async () => {
  const { cli, sql } = school.server;
  const lms = await startBareLms({ mode: 'canvas' });
  const invitation = (await cli('lms', 'invite', '--name', 'Invited')).stdout.trim();
  await (await fetch(registrationUrl(lms, invitation))).text();
  const [registered] = await sql(`SELECT id FROM lmses WHERE name = 'Invited'`);
  await cli('lms', 'approve', registered!.id, 'ours');
  const outcomes = [await launchFrom(lms, 'theirs'), await launchFrom(lms, 'ours')];
  await lms.stop();
  expect(outcomes).toEqual(['unknown-deployment', '/assign']);
});
