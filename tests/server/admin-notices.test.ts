import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type AdminVisitor, signedInAdmin } from '../support/admin';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let admin: AdminVisitor;
beforeAll(async () => {
  server = await startServer();
  admin = await signedInAdmin(server);
  await server.sql(`
    INSERT INTO courses DEFAULT VALUES;
    INSERT INTO contexts SELECT courses.id, lmses.id, '1', 'maths' FROM courses, lmses;
    INSERT INTO people (name) SELECT 'Pupil ' || n FROM generate_series(1, 2) AS n;
    INSERT INTO identities SELECT people.id, lmses.id, people.id FROM people, lmses;
    INSERT INTO enrolments (course_id, person_id, role) SELECT courses.id, people.id, 'pupil' FROM courses, people`);
});
afterAll(() => server.stop());

test.each(['people', 'courses', 'lmses'])('no address makes %s claim an erasure', async (list) => {
  for (const entry of [1, 999]) {
    expect(await admin.read(`/admin/${list}?erased=${entry}`)).not.toMatch(/Erased|Entry/);
  }
});

test('no address makes grades seem resent', async () => {
  expect(await admin.read('/admin/grades?resent=1')).toBe(await admin.read('/admin/grades'));
});

test('an erasure is announced to whoever did it, while it is news', async () => {
  const [person] = await server.sql<{ id: string }>('SELECT id FROM people');
  const { go } = await admin.act('erase', { kind: 'person', id: person!.id, confirm: 'erase' });
  expect(await admin.read(go!)).toMatch(/Erased a person of Practice LMS .* Entry \d+/);
  expect(await (await signedInAdmin(server)).read(go!)).not.toContain('Erased');
  await server.sql(`UPDATE audit_log SET at = at - interval '1 hour'`);
  expect(await admin.read(go!)).not.toContain('Erased');
});

test('a page past the end does not say that a list is empty', async () => {
  const [course] = await server.sql<{ id: string }>('SELECT id FROM courses');
  for (const list of ['people', 'courses', `courses/${course!.id}`, 'log']) {
    expect(await admin.read(`/admin/${list}?page=9`)).toBe(await admin.read(`/admin/${list}`));
  }
});

test('without single sign-on, no address makes the sign-in page speak of it', async () => {
  expect(await admin.read('/admin/sign-in?error=AccessDenied')).not.toMatch(/school/);
});

test('the export of someone just erased leads to a page that says so', async () => {
  const id = randomUUID();
  const asForm = { origin: server.url, 'sec-fetch-dest': 'document' };
  const response = await admin.post('export', { kind: 'person', id }, asForm);
  expect(response.headers.get('location')).toBe(`/admin/people/${id}`);
});

test('a press that repeats a change adds nothing to the audit log', async () => {
  const [lms] = await server.sql<{ id: string }>('SELECT id FROM lmses');
  const fields = { lmsId: lms!.id, deploymentId: 'north' };
  await admin.act('invitations/add');
  await server.sql('INSERT INTO retention (days, approved) VALUES (400, 0); DELETE FROM audit_log');
  for (const [action, form] of [
    ['lmses/switch', { lmsId: lms!.id, enabled: 'false' }],
    ['deployments/approve', fields],
    ['deployments/remove', fields],
    ['invitations/cancel', {}],
    ['retention/off', {}],
  ] as const) {
    await admin.act(action, form);
    await admin.act(action, form);
  }
  expect(await server.sql('SELECT summary FROM audit_log ORDER BY id')).toEqual([
    { summary: 'Disabled the LMS Practice LMS.' },
    { summary: 'Approved deployment north of Practice LMS.' },
    { summary: 'Removed deployment north of Practice LMS.' },
    { summary: 'Cancelled 1 registration link.' },
    { summary: 'Turned the retention period off.' },
  ]);
});
