import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import type { OpenRound } from '@/lib/play/protocol';
import { mazeMoves } from '@/lib/practice-lms/made-up/maze-moves';
import { callApi, readApi } from '@/lib/practice-lms/visitor';
import { type AdminVisitor, signedInAdmin } from '../support/admin';
import { newCourse, type TestCourse } from '../support/lms-course';
import { missing } from '../support/lms-play';
import { openTransaction, untilBlocked, untilIdle } from '../support/locks';
import { editRule } from '../support/rule-edits';
import { courseRowOf } from '../support/school-records';
import { useSite } from '../support/site';

const site = useSite();
let admin: AdminVisitor;
beforeAll(async () => {
  admin = await signedInAdmin(site.server);
});

async function eraseCourse(course: TestCourse): Promise<Response> {
  const { id } = await courseRowOf(site.server, course);
  return admin.post('erase', { kind: 'course', id, confirm: 'erase' });
}

/** A class in which each pupil has a round open, and can send all of it. */
async function classInPlay(pupils: number) {
  const course = newCourse(site.lms, { pupils });
  const link = await course.assign();
  const rounds = await Promise.all(
    course.pupils.map(async (pupil) => {
      const launched = await course.launch(pupil, link);
      const round = await readApi<OpenRound>(launched, '/api/play/rounds', {});
      const batch = { from: 0, moves: mazeMoves(round, missing()) };
      return {
        id: round.id,
        send: () => callApi(launched, `/api/play/rounds/${round.id}/moves`, batch),
      };
    }),
  );
  await untilIdle(site.server);
  return { course, link, rounds };
}

test.each([
  ['erasing its course', async (course: TestCourse) => (await eraseCourse(course)).ok],
  ['a rebuild', async () => (await site.server.cli('summaries', 'rebuild')).code === 0],
])('a save under way does not deadlock with %s', async (_, interrupt) => {
  const { course, rounds } = await classInPlay(1);
  const round = rounds[0]!;
  const holder = await openTransaction(site.server);
  await holder.query('SELECT FROM rounds WHERE id = $1 FOR NO KEY UPDATE', [round.id]);
  const saving = round.send();
  await untilBlocked(site.server);
  const interrupting = interrupt(course);
  await untilBlocked(site.server, 2);

  // Were it behind the round instead, it would hold the enrolment that the save needs next.
  const waitsForEnrolment = `
    SELECT FROM pg_locks WHERE locktype = 'tuple' AND relation = 'enrolments'::regclass
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;
  const waiting = await site.server.sql(waitsForEnrolment);
  await holder.query('COMMIT');

  expect([(await saving).status, await interrupting]).toEqual([200, true]);
  expect(waiting).toHaveLength(1);
});

test('saves that meet a long erasure leave the connections to other courses', async () => {
  const [doomed, other] = [await classInPlay(12), await classInPlay(1)];
  const holder = await openTransaction(site.server);
  await holder.query('LOCK TABLE audit_log');
  const erasing = eraseCourse(doomed.course);
  await untilBlocked(site.server);

  const saves = doomed.rounds.map(({ send }) => send());
  expect((await other.rounds[0]!.send()).status).toBe(200);

  await holder.query('COMMIT');
  expect((await erasing).ok).toBe(true);
  expect((await Promise.all(saves)).map(({ status }) => status)).toEqual(Array(12).fill(404));
});

test.each([
  ['plain SQL', 'UPDATE OF grading ON activities'],
  ['Prisma’s raw SQL', 'DELETE ON enrolments'],
  ['Prisma', 'DELETE ON courses'],
])('a transaction that loses a deadlock in %s is tried again', async (_, statement) => {
  const { course, link } = await classInPlay(1);
  const teacher = await course.launch(course.teacher, 'picker');
  const name = `lose_${randomUUID().slice(0, 8)}`;
  await site.server.sql(`
    CREATE SEQUENCE ${name};
    CREATE FUNCTION ${name}() RETURNS trigger LANGUAGE plpgsql AS
      'BEGIN IF nextval(''${name}'') = 1 THEN RAISE deadlock_detected; END IF; RETURN NULL; END';
    CREATE TRIGGER ${name} BEFORE ${statement} EXECUTE FUNCTION ${name}()`);

  expect((await editRule(teacher, link, { counted: 'mean' })).status).toBeLessThan(300);
  expect((await eraseCourse(course)).status).toBe(200);
  expect(await site.server.sql(`SELECT FROM ${name} WHERE last_value > 1`)).toHaveLength(1);
});
