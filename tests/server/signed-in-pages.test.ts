import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Launched } from '@/lib/practice-lms/visitor';
import { AdminVisitor, signedInAdmin } from '../support/admin';
import { startLms, type TestLms } from '../support/lms';
import { newCourse } from '../support/lms-course';
import { visitPage } from '../support/lms-play';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
let lms: TestLms;
let admin: AdminVisitor;
let teacher: Launched;
beforeAll(async () => {
  server = await startServer({ public: true });
  [lms, admin] = await Promise.all([startLms(server), signedInAdmin(server)]);
  const course = newCourse(lms);
  teacher = await course.launch(course.teacher, await course.assign());
});
afterAll(() => Promise.all([server.stop(), lms.stop()]));

function policyOf({ headers }: Response): Record<string, string[]> {
  const directives = headers.get('content-security-policy')!.split('; ');
  return Object.fromEntries(
    directives.map((text) => text.split(' ')).map(([name, ...sources]) => [name, sources]),
  );
}

function expectPrivate(response: Response): void {
  expect(response.status).toBe(200);
  expect(response.headers.get('cache-control')).toContain('no-store');
  const policy = policyOf(response);
  expect(policy['default-src']).toEqual([expect.stringMatching(/^'(self|none)'$/)]);
  expect(policy['script-src']!.filter((source) => !/^'(self|nonce-.+)'$/.test(source))).toEqual([]);
  expect(
    Object.values(policy)
      .flat()
      .filter((source) => !/^('.+'|data:|blob:)$/.test(source)),
  ).toEqual([]);
  expect(response.headers.get('x-content-type-options')).toBe('nosniff');
  expect(response.headers.get('referrer-policy')).toBe('strict-origin');
}

test('an admin’s page allows no other host, and no frame', async () => {
  const response = await admin.fetch('/admin/people');
  expectPrivate(response);
  expect(policyOf(response)['frame-ancestors']).toEqual([`'none'`]);
});

test('a teacher’s report allows no other host, and any frame', async () => {
  const response = await visitPage(teacher);
  expectPrivate(response);
  expect(policyOf(response)['frame-ancestors']).toBeUndefined();
  expect(response.headers.get('x-frame-options')).toBeNull();
});

test('no two pages share a nonce, and a request cannot choose it', async () => {
  const headers = { 'x-nonce': 'chosen', 'content-security-policy': `script-src 'nonce-chosen'` };
  const pages = await Promise.all(
    ['/admin', '/admin', '/lti/enter'].map((path) => admin.fetch(path, { headers })),
  );
  expect(new Set(pages.map((page) => String(policyOf(page)['script-src']))).size).toBe(
    pages.length,
  );
  for (const page of pages) expect(await page.text()).not.toContain('chosen');
});

test('an admin’s cookie is no teacher’s, and nothing of a teacher’s is an admin’s', async () => {
  const course = newCourse(lms);
  const picker = await course.launch(course.teacher, 'picker');
  for (const value of [/__Host-teacher=([^;]+)/.exec(teacher.cookie)![1]!, picker.token]) {
    const impostor = new AdminVisitor(server.url);
    impostor.cookies.set('admin', value).set('__Host-teacher', value);
    expect(await impostor.isSignedIn()).toBe(false);
    expect((await impostor.post('retention/off')).status).toBe(401);
  }
  const cookie = `${admin.cookie}; __Host-teacher=${admin.cookies.get('admin')}`;
  expect((await visitPage({ ...teacher, cookie })).status).toBe(401);
});
