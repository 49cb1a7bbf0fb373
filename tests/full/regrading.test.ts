import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import type { Link } from '@/lib/practice-lms/model';
import { createDatabase } from '../support/database';
import { newCourse, type TestCourse } from '../support/lms-course';
import { openTransaction, untilBlocked, untilIdle } from '../support/locks';
import { editRule } from '../support/rule-edits';
import { useSite } from '../support/site';

const site = useSite();
const COMPLETION = { measure: 'completion' } as const;

/** Every pupil has 6 of 9, in the gradebook too. */
async function playedClass(pupils: number) {
  const course = newCourse(site.lms, { pupils });
  const link = await course.assign();
  await Promise.all(course.pupils.map((pupil) => course.play(pupil, link, { misses: 3 })));
  const teacher = await course.launch(course.teacher, 'picker');
  await untilIdle(site.server);
  expect(gradebook(course, link)).not.toContain(null);
  return { course, link, teacher };
}

const gradebook = (course: TestCourse, link: Link): unknown[] =>
  course.pupils.map((pupil) => course.grade(pupil, link));

async function countFullMarks(link: Link): Promise<number> {
  const sql = 'SELECT FROM results WHERE activity_id = $1 AND grade = 1';
  return (await site.server.sql(sql, [link.custom.activity])).length;
}

/** Stops a regrade at its last result. */
async function holdLastResult(link: Link): Promise<pg.Client> {
  const holder = await openTransaction(site.server);
  await holder.query(
    'SELECT FROM results WHERE activity_id = $1 ORDER BY enrolment_id DESC LIMIT 1 FOR NO KEY UPDATE',
    [link.custom.activity],
  );
  return holder;
}

test('a small class has its new grades when the edit is answered', async () => {
  const { link, teacher } = await playedClass(3);
  expect((await editRule(teacher, link, COMPLETION)).ok).toBe(true);
  expect(await countFullMarks(link)).toBe(3);
});

test('a first round that ends during a regrade gets the new rule', async () => {
  const { course, link, teacher } = await playedClass(2);
  const holder = await holdLastResult(link);
  const editing = editRule(teacher, link, COMPLETION);
  await untilBlocked(site.server);

  const { standing } = await course.play(course.enrol(), link, { misses: 3 });

  await holder.query('COMMIT');
  await editing;
  expect(standing?.grade).toBe(1);
  await expect.poll(() => gradebook(course, link)).toEqual([1, 1, 1]);
});

test('a first round that ends before the edit commits gets the new rule', async () => {
  const { course, link, teacher } = await playedClass(1);
  const holder = await openTransaction(site.server);
  // This pauses the edit at its commit.
  await site.server.sql(`
    CREATE FUNCTION pause() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
    CREATE CONSTRAINT TRIGGER pausing AFTER UPDATE OF grading ON activities
      INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION pause()`);
  await holder.query('SELECT pg_advisory_xact_lock(1)');
  const editing = editRule(teacher, link, COMPLETION);
  await untilBlocked(site.server);

  const { standing } = await course.play(course.enrol(), link, { misses: 3 });

  await holder.query('COMMIT');
  await editing;
  await site.server.sql('DROP FUNCTION pause CASCADE');
  expect(standing?.grade).toBeCloseTo(6 / 9);
  await expect.poll(() => gradebook(course, link)).toEqual([1, 1]);
});

test(
  'a regrade commits as it goes, holds up no other, and outlasts a crash and a backup',
  { timeout: 180_000 },
  async () => {
    const { server } = site;
    const [large, small] = [await playedClass(30), await playedClass(1)];
    const holder = await holdLastResult(large.link);
    const editing = editRule(large.teacher, large.link, COMPLETION);
    await expect.poll(() => countFullMarks(large.link)).toBe(29);
    expect((await editing).ok).toBe(true);
    await editRule(small.teacher, small.link, COMPLETION);
    await expect.poll(() => gradebook(small.course, small.link)).toEqual([1]);

    await server.kill();
    await holder.query('COMMIT');
    const folder = mkdtempSync(join(tmpdir(), 'fact-arcade-regrade-'));
    onTestFinished(async () => {
      await server.kill('SIGTERM');
      rmSync(folder, { recursive: true });
    });
    const backup = join(folder, 'half-regraded.backup');
    expect(await server.cli('backup', backup)).toMatchObject({ code: 0 });
    expect(await countFullMarks(large.link)).toBe(29);

    await server.restart();
    await expect.poll(() => countFullMarks(large.link)).toBe(30);

    await server.kill('SIGTERM');
    server.env.DATA_DIR = join(folder, 'restored');
    server.env.DATABASE_URL = await createDatabase({ migrated: false });
    expect(await server.cli('restore', backup)).toMatchObject({ code: 0 });
    expect(await countFullMarks(large.link)).toBe(29);
    await server.restart();
    await expect.poll(() => countFullMarks(large.link)).toBe(30);
  },
);
