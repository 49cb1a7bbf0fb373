import { describe, expect, test } from 'vitest';
import { type Link, type Mode, MODES } from '@/lib/practice-lms/model';
import { addColumn, gradeOf, removeLink } from '@/lib/practice-lms/school';
import { readApi } from '@/lib/practice-lms/visitor';
import { failOnce } from '../../support/gradebook';
import type { LoggedCall, TestLms } from '../../support/lms';
import { newCourse, type Plan, type TestCourse } from '../../support/lms-course';
import type { Fault, Service } from '../../support/lms-faults';
import { playMaze } from '../../support/lms-play';
import { jobsFor, storedGrade, useSchool } from '../../support/lti';

const school = useSchool();
const LATEST: Plan = { grading: { counted: 'latest' } };

async function assigned(mode: Mode, plan?: Plan) {
  const course = newCourse(school[mode]);
  const link = await course.assign(plan);
  const { pupil } = course;
  return {
    ...{ course, link, pupil },
    play: (misses = 0) => course.play(pupil, link, { misses }),
    shown: () => expect.poll(() => course.grade(pupil, link), { timeout: 120_000 }),
    stored: () => expect.poll(() => storedGrade(school.server, link, pupil)),
    settled: () => expect.poll(() => jobsFor(school.server, link.custom.activity!)).toBe(0),
    posts: (wanted: Service = 'score'): LoggedCall[] =>
      school[mode].calls.filter(
        ({ service, url }) => service === wanted && url.includes(`/${course.record.id}/`),
      ),
  };
}

/** Resolves when the next score arrives, with the function that lets the LMS go on. */
function holdNextScore(lms: TestLms): Promise<(fault?: Fault) => void> {
  return new Promise((arrive) => failOnce(lms, () => new Promise(arrive)));
}

describe.each(MODES)('%s', (mode) => {
  test('ends with the last of several quick rounds, a lower one and 0 included', async () => {
    const { play, shown, settled } = await assigned(mode, LATEST);
    for (const misses of [1, 0, 9]) await play(misses);
    await settled();
    await shown().toBe(0);
  });

  test('hears only of changes', async () => {
    const { play, settled, posts } = await assigned(mode);
    await play(1);
    await settled();
    await play(2);
    await settled();
    expect(posts().map(({ body }) => JSON.parse(body).scoreGiven)).toEqual([88.888889]);
  });

  test.each(['outage', 'throttled', 'throttled-403', 'lost-reply'] as const)(
    'gets the grade after a fault: %s',
    async (fault) => {
      const { play, shown, stored, posts } = await assigned(mode);
      failOnce(school[mode], () => fault);
      await play();
      await stored().toMatchObject({ sent_grade: 1, delay: null, refusal: null });
      await shown().toBe(1);
      expect(posts().length).toBeGreaterThan(1);
    },
  );

  test.each([
    ['score', LATEST],
    ['results', {}],
  ] as const)('gets the grade after it has ended our token for %s', async (service, plan) => {
    const { play, shown, settled, posts } = await assigned(mode, plan);
    await play(1);
    await settled();
    school[mode].accessTokens.clear();
    await play();
    await shown().toBe(1);
    expect(posts(service).map(({ status }) => status)).toContain(401);
  });
});

test.each([200, 403, 404])('a proxy’s page with status %i only delays a grade', async (status) => {
  const { play, shown } = await assigned('canvas');
  failOnce(school.canvas, () => new Response('<!DOCTYPE html><h1>Back soon</h1>', { status }));
  await play();
  await shown().toBe(1);
});

test('an LMS that asks for a pause gets it', async () => {
  const { play, shown, posts } = await assigned('canvas');
  failOnce(school.canvas, () => new Response('', { status: 429, headers: { 'retry-after': '3' } }));
  await play();
  await shown().toBe(1);
  await expect.poll(posts).toHaveLength(2);
  const [first, second] = posts().map(({ body }) => Date.parse(JSON.parse(body).timestamp));
  expect(second! - first!).toBeGreaterThanOrEqual(2900);
});

test('a token reply that holds no token is not kept', async () => {
  const { play, shown, settled } = await assigned('moodle');
  await play(1);
  await settled();
  school.moodle.accessTokens.clear();
  school.moodle.interference.fault = ({ service }) => {
    if (service !== 'token') return undefined;
    delete school.moodle.interference.fault;
    return Response.json({ error: 'busy' });
  };
  await play();
  await shown().toBe(1);
});

test('a disabled LMS’s grades wait until it is enabled', async () => {
  const { course, link, pupil, play, shown, stored } = await assigned('canvas');
  const enable = (enabled: boolean): Promise<unknown> =>
    school.server.sql('UPDATE lmses SET enabled = $1', [enabled]);
  const held = holdNextScore(school.canvas);
  await play();
  const release = await held;
  await enable(false);
  release('outage');
  await stored().toMatchObject({ delay: 'lms-disabled' });
  expect(course.grade(pupil, link)).toBeNull();
  await enable(true);
  await shown().toBe(1);
});

test('observers and the Test Student play without a grade', async () => {
  const { course, link, settled, posts } = await assigned('canvas');
  for (const role of ['observer', 'test-student'] as const) {
    await course.play(course.enrol({ role }), link);
  }
  await settled();
  expect(posts()).toEqual([]);
});

test('a late delivery carries the real finish time, and later rounds spend no Canvas attempt', async () => {
  const { course, link, pupil, play, shown } = await assigned('canvas');
  course.column(link).allowedAttempts = 1;
  failOnce(school.canvas, () => 'outage');
  const { roundId } = await play(2);
  await shown().toBeCloseTo(7 / 9);
  await play();
  await shown().toBe(1);
  const [round] = await school.server.sql('SELECT finished_at FROM rounds WHERE id = $1', [
    roundId,
  ]);
  const submittedAt = round!.finished_at.toISOString();
  expect(gradeOf(course.column(link), pupil)).toMatchObject({ attempts: 1, submittedAt });
});

test('Moodle’s 409 from a clock that is ahead only delays a grade', async () => {
  const { course, link, pupil, play, shown, settled, posts } = await assigned('moodle');
  await play(1);
  await settled();
  // However long the round takes, the last change is still ahead when its grade arrives.
  failOnce(school.moodle, async () => {
    gradeOf(course.column(link), pupil).changedAt = Date.now() + 1000;
  });
  await play();
  await shown().toBe(1);
  expect(posts().map(({ status }) => status)).toContain(409);
});

test('a grade that goes back to the last one sent undoes a post whose reply was lost', async () => {
  const { play, shown, settled } = await assigned('canvas', LATEST);
  await play();
  await settled();
  school.canvas.interference.fault = () => 'lost-reply';
  await play(3);
  await shown().toBeCloseTo(6 / 9);
  await play();
  delete school.canvas.interference.fault;
  await settled();
  await shown().toBe(1);
});

test('a pupil’s next grade waits for the one on its way', async () => {
  const { play, shown, posts, stored } = await assigned('canvas');
  const held = holdNextScore(school.canvas);
  await play(1);
  const release = await held;
  await play();
  await stored().toMatchObject({ grade: 1 });
  const retried = `SELECT FROM graphile_worker.jobs WHERE key LIKE 'grade:%' AND run_at > now()`;
  await expect.poll(() => school.server.sql(retried)).toHaveLength(1);
  expect(posts()).toEqual([]);
  release();
  await shown().toBe(1);
});

test('changing the rule regrades', async () => {
  const { course, link, play, shown } = await assigned('moodle');
  await play();
  await play(3);
  await shown().toBe(1);
  const picker = await course.launch(course.teacher, 'picker');
  await readApi(picker, `/api/assign/activities/${link.custom.activity}`, {
    title: 'Now',
    ...LATEST,
  });
  await shown().toBeCloseTo(6 / 9);
});

test('a new column for the same link gets the grades again', async () => {
  const { course, link, play, shown } = await assigned('moodle');
  await play();
  await shown().toBe(1);
  course.record.columns = [];
  addColumn(course.lms, course.record, { linkId: link.id, label: 'Again', scoreMaximum: 20 });
  await course.launch(course.teacher, link);
  await shown().toBe(1);
});

type Obstacle = (course: TestCourse, link: Link, isOn: boolean) => unknown;

test.each<[string, Mode, Obstacle]>([
  ['unpublished', 'canvas', (_, link, isOn) => (link.published = !isOn)],
  ['concluded', 'canvas', ({ record }, _, isOn) => (record.concluded = isOn)],
  ['not-enrolled', 'canvas', ({ pupil }, _, isOn) => (pupil.active = !isOn)],
  ['locked', 'moodle', (c, link, isOn) => (gradeOf(c.column(link), c.pupil).locked = isOn)],
])('a refusal as %s is kept, and the teacher can resend', async (refusal, mode, obstacle) => {
  const { course, link, pupil, shown, stored } = await assigned(mode);
  const launched = await course.launch(pupil, link);
  obstacle(course, link, true);
  await playMaze(launched);
  await stored().toMatchObject({ grade: 1, sent_grade: null, refusal });
  obstacle(course, link, false);
  const picker = await course.launch(course.teacher, 'picker');
  await readApi(picker, '/api/reports/resend', { activityId: link.custom.activity });
  await shown().toBe(1);
  await stored().toMatchObject({ sent_grade: 1, refusal: null });
});

test('a deleted assignment is not tried again', async () => {
  const { course, link, pupil, stored, settled, posts } = await assigned('canvas');
  const launched = await course.launch(pupil, link);
  removeLink(course.record, link);
  await playMaze(launched);
  await settled();
  await stored().toMatchObject({ refusal: 'no-column' });
  expect(posts()).toHaveLength(1);
});
