import { randomUUID } from 'node:crypto';
import { decode, encode } from 'next-auth/jwt';
import { expect, test, vi } from 'vitest';
import { callApi, type Launched, withCookies } from '@/lib/practice-lms/visitor';
import french from '@/messages/fr/lti.json';
import { newCourse, type TestCourse } from '../../support/lms-course';
import { visitPage } from '../../support/lms-play';
import { actorOf, useSchool } from '../../support/lti';

const school = useSchool();

/** Calls the API as a page under /teach does, which the teacher's launch opened. */
async function asPage(teacher: Launched, cookie = teacher.cookie): Promise<number> {
  const headers = { cookie, 'x-session': actorOf(teacher).sessionId! };
  return (await fetch(`${school.server.url}/api/reports/live`, { headers })).status;
}

const askTimeLeft = (teacher: Launched, cookie: string): Promise<Response> =>
  fetch(`${school.server.url}/lti/session`, {
    headers: { cookie, 'x-session': actorOf(teacher).sessionId! },
  });

/** What the teacher's cookie and token still open. The API treats both alike. */
async function access(teacher: Launched): Promise<number[]> {
  const page = await visitPage(teacher, `/teach/${actorOf(teacher).courseId}/live`);
  const { status } = await callApi(teacher, '/api/reports/live');
  expect(await asPage(teacher)).toBe(status);
  return [page.status, status];
}

function post(path: string, fields: Record<string, string>, headers = {}): Promise<Response> {
  const { url } = school.server;
  const options = { headers: { origin: url, ...headers }, redirect: 'manual' } as const;
  return fetch(url + path, { ...options, method: 'POST', body: new URLSearchParams(fields) });
}

/** Launches as our own page does when Platform Storage, not a cookie, holds the proof. */
async function ticketFor(course: TestCourse): Promise<string> {
  const { form, cookie } = await course.beginLaunch(course.teacher, await course.assign());
  delete form.fields.lti_storage_target;
  const response = await post('/lti/launch', { ...form.fields, proof: /=(\w+)/.exec(cookie)![1]! });
  return response.headers.get('location')!.split('#')[1]!;
}

test.each(['pupil', 'teacher'] as const)(
  'another %s’s launch ends the teacher’s session and tokens, on that browser only',
  async (role) => {
    const course = newCourse(school.moodle);
    const here = await course.launch(course.teacher, 'picker');
    const atHome = await course.launch(course.teacher, 'picker');
    expect(await access(here)).toEqual([200, 200]);
    const other = newCourse(school.canvas);
    await other.launch(other[role], await other.assign(), here.cookie);
    expect(await access(here)).toEqual([401, 401]);
    expect(await access(atHome)).toEqual([200, 200]);
  },
);

test('a teacher who switches to the pupil’s role loses the teacher’s pages', async () => {
  const course = newCourse(school.moodle);
  const link = await course.assign();
  const asTeacher = await course.launch(course.teacher, 'picker');
  const switched = await course.launch({ ...course.teacher, role: 'pupil' }, link);
  expect(actorOf(switched).role).toBe('guest');
  expect(await access(asTeacher)).toEqual([401, 401]);
});

test('disabling the LMS ends its teachers’ sessions and tokens', async () => {
  const course = newCourse(school.moodle);
  const teacher = await course.launch(course.teacher, 'picker');
  await school.server.sql('UPDATE lmses SET enabled = false');
  const whileDisabled = await access(teacher);
  await school.server.sql('UPDATE lmses SET enabled = true');
  expect(whileDisabled).toEqual([401, 401]);
});

test('signing out ends the session, but not when another site asks', async () => {
  const course = newCourse(school.moodle);
  const teacher = await course.launch(course.teacher, 'picker');
  const { cookie } = teacher;
  await post('/lti/sign-out', {}, { cookie, origin: school.moodle.url });
  expect(await access(teacher)).toEqual([200, 200]);
  await post('/lti/sign-out', {}, { cookie });
  expect(await access(teacher)).toEqual([401, 401]);
});

test('signing out leads to a page that the history can show again, while it is true', async () => {
  const course = newCourse(school.moodle);
  const { cookie } = await course.launch(course.teacher, 'picker');
  const response = await post('/lti/sign-out?lang=fr', {}, { cookie });
  expect(response.status).toBe(303);
  const page = school.server.url + response.headers.get('location');
  expect(await (await fetch(page)).text()).toContain(`<h1>${french.signOut.title}</h1>`);
  const again = await course.launch(course.teacher, 'picker');
  const signedIn = await fetch(page, { headers: { cookie: again.cookie } });
  expect(await signedIn.text()).not.toContain(french.signOut.title);
});

test('a ticket starts one session, from our own page, and leads nowhere else', async () => {
  const fields = { ticket: await ticketFor(newCourse(school.canvas)), path: '//other.example' };
  expect((await post('/lti/enter', fields, { origin: school.canvas.url })).status).toBe(401);
  const entered = await post('/lti/enter', fields);
  expect(entered.headers.get('location')).toMatch(/^\/teach\/[\w-]+$/);
  expect((await post('/lti/enter', fields)).status).toBe(401);
});

test('a ticket that the offer’s page has claimed is of no use from the history', async () => {
  const ticket = await ticketFor(newCourse(school.canvas));
  const headers = { authorization: `Bearer ${ticket}~first` };
  await fetch(`${school.server.url}/lti/session`, { headers });
  expect((await post('/lti/enter', { ticket })).status).toBe(401);
  expect((await post('/lti/enter', { ticket: `${ticket}~second` })).status).toBe(401);
  expect((await post('/lti/enter', { ticket: `${ticket}~first` })).status).toBe(303);
});

test('a pupil’s token is no ticket', async () => {
  const course = newCourse(school.moodle);
  const { token } = await course.launch(course.pupil, await course.assign());
  expect((await post('/lti/enter', { ticket: token })).status).toBe(401);
});

test('a new tab keeps the report’s filter', async () => {
  const path = '/teach/a-course/progress?from=2026-09-01&to=2026-09-30';
  const ticket = await ticketFor(newCourse(school.canvas));
  expect((await post('/lti/enter', { ticket, path })).headers.get('location')).toBe(path);
});

test('pages and changes end together after eight hours, and a launch renews both', async () => {
  const course = newCourse(school.moodle);
  const teacher = await course.launch(course.teacher, 'picker');
  const pass = (time: string): Promise<unknown> =>
    school.server.sql('UPDATE sessions SET expires_at = expires_at - $2::interval WHERE id = $1', [
      actorOf(teacher).sessionId,
      time,
    ]);
  await pass('7 hours 55 minutes');
  expect(await access(teacher)).toEqual([200, 200]);
  await pass('5 minutes');
  expect(await access(teacher)).toEqual([401, 401]);
  await course.launch(course.teacher, 'course-menu');
  expect(await access(teacher)).toEqual([401, 401]);
  await course.launch(course.teacher, 'course-menu', teacher.cookie);
  expect(await access(teacher)).toEqual([200, 200]);
});

test('no launch brings back the tokens of a session that was signed out of', async () => {
  const course = newCourse(school.moodle);
  const teacher = await course.launch(course.teacher, 'picker');
  await post('/lti/sign-out', {}, { cookie: teacher.cookie });
  const { cookie } = await course.launch(course.teacher, 'course-menu', teacher.cookie);
  expect((await callApi(teacher, '/api/reports/live')).status).toBe(401);
  expect(await asPage(teacher, cookie)).toBe(401);
});

test('the API takes neither the cookie nor the session’s id alone', async () => {
  const course = newCourse(school.moodle);
  const teacher = await course.launch(course.teacher, 'picker');
  const [path, { cookie }] = [`/api/sets/${randomUUID()}/discard`, teacher];
  const discard = async (headers: Record<string, string>): Promise<number> =>
    (await fetch(school.server.url + path, { method: 'POST', headers, body: '{}' })).status;
  const named = { 'x-session': actorOf(teacher).sessionId! };
  expect(await discard({ cookie })).toBe(401);
  expect(await discard({ cookie, 'x-session': 'a guess' })).toBe(401);
  expect(await discard(named)).toBe(401);
  expect(await discard({ cookie, ...named })).toBe(200);
});

test('no other site is allowed to add the header that names a session', async () => {
  const { headers } = await fetch(`${school.server.url}/api/reports/live`, {
    method: 'OPTIONS',
    headers: { origin: school.moodle.url, 'access-control-request-headers': 'x-session' },
  });
  expect([...headers.keys()].filter((name) => name.startsWith('access-control'))).toEqual([]);
});

test('a page does not go on under a colleague’s cookie', async () => {
  const course = newCourse(school.moodle);
  const teacher = await course.launch(course.teacher, 'picker');
  const colleague = await course.launch(course.enrol({ role: 'teacher' }), 'picker');
  expect(await asPage(teacher, colleague.cookie)).toBe(401);
});

test('a page goes on under its teacher’s other cookie, until that one signs out', async () => {
  const course = newCourse(school.moodle);
  const inTab = await course.launch(course.teacher, 'picker');
  const { cookie } = await course.launch(course.teacher, 'picker');
  expect(await asPage(inTab, cookie)).toBe(200);
  await post('/lti/sign-out', {}, { cookie });
  expect([await asPage(inTab, cookie), await asPage(inTab)]).toEqual([401, 200]);
});

test('under that other cookie a page runs out of time, and is not ended', async () => {
  const course = newCourse(school.moodle);
  const inTab = await course.launch(course.teacher, 'picker');
  const other = await course.launch(course.teacher, 'picker');
  await school.server.sql(
    `UPDATE sessions SET expires_at = now() - interval '1 minute' WHERE id = $1`,
    [actorOf(other).sessionId],
  );
  expect(await asPage(inTab, other.cookie)).toBe(401);
  const { secondsLeft } = await (await askTimeLeft(inTab, other.cookie)).json();
  expect(secondsLeft).toBeLessThan(0);
});

test('a tab’s old cookie is renewed while launches keep its session open', async () => {
  const course = newCourse(school.moodle);
  const teacher = await course.launch(course.teacher, 'picker');
  expect((await askTimeLeft(teacher, teacher.cookie)).headers.getSetCookie()).toEqual([]);

  const signing = { secret: school.server.appSecret, salt: 'teacher' };
  const token = await decode({
    ...signing,
    token: /__Host-teacher=([^;]+)/.exec(teacher.cookie)![1],
  });
  vi.setSystemTime(Date.now() - 20 * 3_600_000);
  const old = await encode({ ...signing, token: token! }).finally(vi.useRealTimers);
  const renewed = withCookies('', await askTimeLeft(teacher, `__Host-teacher=${old}`));
  expect(renewed).toMatch(/^__Host-teacher=/);
  expect(await asPage(teacher, renewed)).toBe(200);
});

test('a second Assign from one picker replaces the first only if that got no reply', async () => {
  const course = newCourse(school.moodle);
  const picker = await course.launch(course.teacher, 'picker');
  const assign = (attempt: string, title: string): Promise<Response> =>
    callApi(picker, `/api/assign?attempt=${attempt}`, { title });
  await assign('first', 'Lost');
  await assign('first', 'Sevens');
  await assign('second', 'Eights');
  const stored = await school.server.sql(
    'SELECT title FROM activities WHERE course_id = $1 ORDER BY created_at',
    [actorOf(picker).courseId],
  );
  expect(stored).toEqual([{ title: 'Sevens' }, { title: 'Eights' }]);
});

test('a report holds no token', async () => {
  const course = newCourse(school.moodle);
  const teacher = await course.launch(course.teacher, await course.assign());
  const page = await (await visitPage(teacher)).text();
  expect(page).toContain('<meta name="session"');
  expect(page).not.toMatch(/eyJ[\w-]+\.eyJ/);
});

test('the teacher’s pages are in the launch’s language', async () => {
  const course = newCourse(school.moodle, { locale: 'fr_ca' });
  const teacher = await course.launch(course.teacher, await course.assign());
  expect(await (await visitPage(teacher)).text()).toContain('<html lang="fr"');
});
