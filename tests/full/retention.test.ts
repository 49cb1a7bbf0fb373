import { afterEach, beforeEach, expect, test } from 'vitest';
import type { Member } from '@/lib/practice-lms/model';
import { readApi } from '@/lib/practice-lms/visitor';
import { type AdminVisitor, signedInAdmin } from '../support/admin';
import { tablesHolding } from '../support/catalogue';
import { startLms, type TestLms } from '../support/lms';
import { newCourse } from '../support/lms-course';
import { makeRecords, personIdOf, tracesOf } from '../support/school-records';
import { startServer, type TestServer } from '../support/server';
import { tidyingEnds, tidyUp } from '../support/tidy-up';

let server: TestServer;
let lms: TestLms;
let admin: AdminVisitor;
beforeEach(async () => {
  server = await startServer();
  [lms, admin] = await Promise.all([startLms(server), signedInAdmin(server)]);
});
afterEach(() => Promise.all([server.stop(), lms.stop()]));

async function age(member: Member, days: { launched: number; played: number }): Promise<void> {
  await server.sql(
    `WITH aged AS (
       UPDATE enrolments SET launched_at = now() - make_interval(days => $2)
       WHERE person_id = $1 RETURNING id
     ) UPDATE rounds SET played_at = now() - make_interval(days => $3)
       WHERE enrolment_id IN (TABLE aged)`,
    [await personIdOf(server, member), days.launched, days.played],
  );
}

const isKnown = async ({ id }: Member): Promise<boolean> =>
  (await server.sql('SELECT FROM identities WHERE sub = $1', [id])).length > 0;

test('by default nothing is erased, however old', async () => {
  const { pupils } = await makeRecords(lms);
  await age(pupils[0], { launched: 5000, played: 5000 });
  await tidyUp(server);
  expect(await isKnown(pupils[0])).toBe(true);
  expect(
    await server.sql(
      `SELECT FROM graphile_worker._private_known_crontabs WHERE identifier = 'tidy-up'`,
    ),
  ).toHaveLength(1);
});

test('a period erases those unseen for longer, as previewed, and keeps the teacher’s work', async () => {
  const { course, pupils, drill, writings } = await makeRecords(lms);
  const [old, recent] = pupils;
  const stillPlaying = course.enrol();
  await course.play(stillPlaying, drill);
  await age(old, { launched: 91, played: 91 });
  await age(recent, { launched: 89, played: 300 });
  await age(stillPlaying, { launched: 91, played: 89 });
  await age(course.teacher, { launched: 400, played: 400 });
  const traces = await tracesOf(server, old);
  expect(await admin.read('/admin/retention?days=90')).toContain('would erase 2 enrolments');
  expect(await isKnown(old)).toBe(true);

  await admin.act('retention/set', { days: '90' });
  await tidyingEnds(server);

  expect(await tablesHolding(server, traces)).toEqual([]);
  expect(await Promise.all([recent, stillPlaying, course.teacher].map(isKnown))).toEqual([
    true,
    true,
    true,
  ]);
  expect(await tablesHolding(server, [drill.title, writings.set])).toEqual([
    'activities',
    'links',
    'question_sets',
  ]);
  expect(await admin.read('/admin/log')).toContain(
    'Retention job Erased 2 enrolments unused for 90 days, and 1 person left with none.',
  );

  await admin.act('retention/off');
  await age(recent, { launched: 300, played: 300 });
  await tidyUp(server);
  expect(await isKnown(recent)).toBe(true);
});

test('names known only from a roster go once it has gone unread, however many they are', async () => {
  const course = newCourse(lms, { pupils: 620 });
  await course.launch(course.teacher, 'course-menu');
  const pupilCount = async (): Promise<number> =>
    (await server.sql(`SELECT FROM people WHERE name LIKE '%Pupil'`)).length;
  await expect.poll(pupilCount).toBe(620);
  await server.sql(`UPDATE courses SET created_at = now() - interval '1 year'`);
  await admin.act('retention/set', { days: '30' });
  await tidyingEnds(server);
  expect(await pupilCount()).toBe(620);

  await server.sql(`UPDATE contexts SET roster_read_at = now() - interval '31 days'`);
  await admin.act('retention/set', { days: '30', previewed: '620' });
  await tidyingEnds(server);
  expect(await pupilCount()).toBe(0);
});

test('a period that is too short, or no number, is refused', async () => {
  for (const days of ['', '0', '29', '3651', '90.5', 'soon']) {
    const response = await admin.post('retention/set', { days });
    expect(await response.text()).toContain('must be a whole number from 30 to 3650');
  }
  expect(await server.sql('SELECT FROM retention')).toEqual([]);
});

test('trials from the picker go after a day, and real activities stay', async () => {
  const course = newCourse(lms);
  const picker = await course.launch(course.teacher, 'picker');
  await course.assign({ title: 'Assigned' });
  await readApi(picker, '/api/assign/trial', { title: 'Old trial' });
  await server.sql(`UPDATE activities SET created_at = now() - interval '25 hours'`);
  await readApi(picker, '/api/assign/trial', { title: 'New trial' });
  await tidyUp(server);
  expect(await server.sql('SELECT title FROM activities ORDER BY 1')).toEqual([
    { title: 'Assigned' },
    { title: 'New trial' },
  ]);
});
