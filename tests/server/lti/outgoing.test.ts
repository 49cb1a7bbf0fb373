import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, expect, test } from 'vitest';
import { lmsClient, withAllowlist } from '@/lib/lti/outgoing';
import { fetchHandler } from '@/lib/server/http/handler';
import { newCourse } from '../../support/lms-course';
import { serveLms } from '../../support/lms-faults';
import { storedGrade, useSchool } from '../../support/lti';

const school = useSchool();
const servers: Server[] = [];
afterEach(async () => {
  servers.splice(0).forEach((server) => server.close().closeAllConnections());
  // Or their retries would go on to a port that is no longer ours.
  await school.server.sql('DELETE FROM courses');
});

/** A second site on loopback, which notes what it is asked. */
async function startSite(answer: RequestListener = (_, response) => response.end('{}')) {
  const asked: string[] = [];
  const server = createServer(answer).on('request', ({ url }) => asked.push(url!));
  servers.push(server.listen(0, '127.0.0.1'));
  await once(server, 'listening');
  return { asked, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

test('grades go to the school’s own origin when a signed launch names it', async () => {
  const site = await startSite(fetchHandler(serveLms(school.canvas)));
  school.canvas.serviceUrl = site.url;
  const course = newCourse(school.canvas);
  const link = await course.assign();
  await course.play(course.pupil, link);
  await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
  expect(site.asked.join()).toContain('/scores');
  const agents = school.canvas.calls.map(({ headers }) => headers.get('user-agent'));
  expect(new Set(agents)).toEqual(new Set(['FactArcade (LTI 1.3 tool)']));
});

test('a launch cannot send us to a private host that the admin did not register', async () => {
  const site = await startSite();
  school.moodle.serviceUrl = site.url.replace('127.0.0.1', 'localhost');
  const course = newCourse(school.moodle);
  const link = await course.assign();
  await course.play(course.pupil, link);
  await expect
    .poll(() => storedGrade(school.server, link, course.pupil))
    .toMatchObject({ refusal: 'blocked-address' });
  expect(site.asked).toEqual([]);
});

test('a roster’s next page on another origin gets no token', async () => {
  const site = await startSite();
  const course = newCourse(school.canvas);
  let rosters = 0;
  school.canvas.interference.fault = ({ service, request }) => {
    if (service !== 'roster' || !request.url.includes(`/${course.record.id}/`)) return undefined;
    rosters++;
    return Response.json({ members: [] }, { headers: { link: `<${site.url}/2>; rel="next"` } });
  };
  await course.launch(course.teacher, 'picker');
  await expect.poll(() => rosters).toBe(2);
  expect(site.asked).toEqual([]);
});

test('a redirected score is neither followed nor counted as sent', async () => {
  const site = await startSite();
  const course = newCourse(school.canvas);
  const link = await course.assign();
  school.canvas.interference.fault = ({ service }) =>
    service === 'score'
      ? new Response(null, { status: 307, headers: { location: site.url } })
      : undefined;
  await course.play(course.pupil, link);
  await expect
    .poll(() => storedGrade(school.server, link, course.pupil))
    .toMatchObject({ sent_grade: null, delay: 'outage' });
  expect(site.asked).toEqual([]);
});

const get = (url: string): Promise<unknown> =>
  withAllowlist({ urls: [], trustedHosts: ['127.0.0.1'] }, () => lmsClient.get(url));

test('an oversized reply is cut off', async () => {
  const site = await startSite((_, response) => response.end(Buffer.alloc(9 * 1024 * 1024)));
  await expect(get(site.url)).rejects.toThrow(/too large/);
});

test('an LMS that never answers is timed out, and holds up no other’s grades', async () => {
  const silent = await startSite((_, response) => response.write('{'));
  school.moodle.serviceUrl = silent.url;
  const stuck = newCourse(school.moodle, { pupils: 24 });
  const stuckLink = await stuck.assign();
  await Promise.all(stuck.pupils.map((pupil) => stuck.play(pupil, stuckLink)));
  const course = newCourse(school.canvas);
  const link = await course.assign();
  await course.play(course.pupil, link);

  await expect.poll(() => course.grade(course.pupil, link), { timeout: 50_000 }).toBe(1);
  expect(silent.asked.length).toBeLessThan(stuck.pupils.length);
  await expect
    .poll(() => storedGrade(school.server, stuckLink, stuck.pupil))
    .toMatchObject({ sent_grade: null, delay: 'outage' });
});
