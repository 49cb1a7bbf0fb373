import { afterEach, beforeEach, expect, test } from 'vitest';
import type { Link } from '@/lib/practice-lms/model';
import { readApi } from '@/lib/practice-lms/visitor';
import { startLms, type TestLms } from '../support/lms';
import { newCourse, type TestCourse } from '../support/lms-course';
import type { Service } from '../support/lms-faults';
import { startServer, type TestServer } from '../support/server';

const JOBS = 'graphile_worker._private_jobs';

let server: TestServer;
let slow: TestLms;
let release: () => void;
let held: number;

beforeEach(async () => {
  server = await startServer({ public: true });
  slow = await startLms(server);
});
afterEach(async () => {
  release();
  await Promise.all([server.stop(), slow.stop()]);
});

/** The slow LMS answers no such call until `release`. */
function hold(service: Service, path = ''): void {
  const released = new Promise<undefined>((resolve) => (release = () => resolve(undefined)));
  held = 0;
  slow.interference.fault = (call) => {
    if (call.service !== service || !call.request.url.includes(path)) return undefined;
    held++;
    return released;
  };
}

/** Each pupil has played once, and their grades wait a day. */
async function queueGrades(courses: TestCourse[]): Promise<Link[]> {
  await server.sql(`
    CREATE OR REPLACE FUNCTION postpone() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN NEW.run_at := now() + interval ''1 day''; RETURN NEW; END';
    CREATE TRIGGER postponing BEFORE INSERT ON ${JOBS} FOR EACH ROW
      WHEN (NEW.key LIKE 'grade:%') EXECUTE FUNCTION postpone()`);
  const links = await Promise.all(
    courses.map(async (course) => {
      const link = await course.assign();
      await Promise.all(course.pupils.map((pupil) => course.play(pupil, link)));
      return link;
    }),
  );
  await server.sql(`DROP TRIGGER postponing ON ${JOBS}`);
  return links;
}

const startQueued = (where = 'true'): Promise<unknown> =>
  server.sql(`UPDATE ${JOBS} SET run_at = now() WHERE run_at > now() AND ${where}`);

const gradesOf = (course: TestCourse, link: Link): unknown[] =>
  course.pupils.map((pupil) => course.grade(pupil, link));

/** The grade arrives though no held call has ended, by an answer or by timing out. */
async function expectToOvertake(other: TestCourse, link: Link): Promise<void> {
  await startQueued(`payload->>'activityId' <> '${link.custom.activity}'`);
  await expect.poll(() => held).toBeGreaterThan(0);
  await startQueued();
  await expect.poll(() => other.grade(other.pupil, link)).toBe(1);
  expect(server.output()).not.toContain('A grade was not delivered');
}

test('a slow LMS holds up no other, and gets all its grades in the end', async () => {
  const healthy = await startLms(server);
  const other = newCourse(healthy, { pupils: 1 });
  const courses = Array.from({ length: 8 }, () => newCourse(slow, { pupils: 4 }));
  const [link, ...links] = await queueGrades([other, ...courses]);
  hold('score');

  await expectToOvertake(other, link!);

  expect(held).toBeLessThanOrEqual(6);
  release();
  const grades = (): unknown[] => courses.flatMap((course, at) => gradesOf(course, links[at]!));
  await expect.poll(grades).toEqual(Array(32).fill(1));
  await healthy.stop();
});

test.each([
  ['', 'flags'],
  [
    ', even with jobs from a backup, which name no share',
    `CASE WHEN payload->>'activityId' = $1 THEN flags END`,
  ],
])('a slow course holds up no other in its LMS%s', async (_, flags) => {
  const [other, course] = [newCourse(slow, { pupils: 1 }), newCourse(slow, { pupils: 26 })];
  const [otherLink, link] = await queueGrades([other, course]);
  await server.sql(`UPDATE ${JOBS} SET flags = ${flags} WHERE $1::text IS NOT NULL`, [
    otherLink!.custom.activity,
  ]);
  hold('score', `/${course.record.id}/`);

  await expectToOvertake(other, otherLink!);

  release();
  await expect.poll(() => gradesOf(course, link!)).toEqual(Array(26).fill(1));
});

test('making columns in a slow LMS leaves the database’s connections to pupils', async () => {
  const course = newCourse(slow, { mode: 'canvas', pupils: 1 });
  const link = await course.assign();
  course.record.columns = [];
  await course.play(course.pupil, link);
  const picker = await course.launch(course.teacher, 'picker');
  hold('columns');
  await readApi(picker, `/api/assign/activities/${link.custom.activity}/column`, {});
  await expect.poll(() => held).toBe(1);
  const open = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction'`;
  // Another job's may be open for a moment. One that waited on the LMS would stay so.
  await expect.poll(() => server.sql(open)).toEqual([]);
  release();
  await expect.poll(() => course.record.columns).toHaveLength(1);
});

test('endless rosters hold up no grade, nor the end of the server', async () => {
  release = () => undefined;
  let pages = 0;
  slow.interference.fault = async ({ service, request }) => {
    if (service !== 'roster') return undefined;
    await new Promise((resolve) => setTimeout(resolve, 500));
    const next = new URL(`?page=${++pages}`, request.url);
    return Response.json({ members: [] }, { headers: { link: `<${next}>; rel="next"` } });
  };
  const courses = Array.from({ length: 8 }, () => newCourse(slow));
  const [link] = await Promise.all(courses.map((course) => course.assign()));
  const course = courses[0]!;
  await course.play(course.pupil, link!);
  await expect.poll(() => course.grade(course.pupil, link!)).toBe(1);
  await expect.poll(() => pages).toBeGreaterThan(8);

  expect(await server.kill('SIGTERM')).toBe(0);
  expect(await server.sql(`SELECT FROM ${JOBS} WHERE key LIKE 'roster:%'`)).toHaveLength(8);
});

test('SIGTERM closes the port first, and lets a grade on its way arrive', async () => {
  const course = newCourse(slow);
  const link = await course.assign();
  hold('score');
  await course.play(course.pupil, link);
  await expect.poll(() => held).toBe(1);

  const exited = server.kill('SIGTERM');
  const health = (): Promise<unknown> => fetch(`${server.url}/healthz`).catch(() => 'closed');
  await expect.poll(health).toBe('closed');
  release();

  expect(await exited).toBe(0);
  expect(await server.sql('SELECT sent_grade FROM deliveries')).toEqual([{ sent_grade: 1 }]);
});
