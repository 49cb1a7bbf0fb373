import { expect, test } from 'vitest';
import { callApi } from '@/lib/practice-lms/visitor';
import { newCourse } from '../support/lms-course';
import { enrolmentIdOf, ReportReader } from '../support/report-reader';
import { useSite } from '../support/site';

const site = useSite();

test('of several saves based on one version, one is stored and may be sent again', async () => {
  const course = newCourse(site.lms, { pupils: 1 });
  const link = await course.assign();
  await course.launch(course.pupil, link);
  const { launched } = await ReportReader.open(course, link);
  const pupilId = await enrolmentIdOf(site.server, link, course.pupil);
  const forms = {
    [`assign/activities/${link.custom.activity}`]: (n: number) => ({ title: `Title ${n}` }),
    [`reports/settings/${pupilId}`]: (n: number) => ({ fluentWithinMs: 2000 + n * 100 }),
  };

  for (const [path, edit] of Object.entries(forms)) {
    const save = (n: number, basedOn: string) =>
      callApi(launched, `/api/${path}?basedOn=${basedOn}`, edit(n));
    const { code, version } = await (await save(9, 'older')).json();
    expect(code).toBe('stale');
    const replies = await Promise.all([0, 1, 2, 3].map((n) => save(n, version)));
    const statuses = replies.map(({ status }) => status);
    expect(statuses.toSorted()).toEqual([200, 409, 409, 409]);
    expect((await save(statuses.indexOf(200), version)).status).toBe(200);
  }
});

test('an edit that leaves the grade rule alone regrades nobody', async () => {
  const course = newCourse(site.lms, { pupils: 1 });
  const link = await course.assign();
  await course.play(course.pupil, link, { misses: 1 });
  await expect.poll(() => course.grade(course.pupil, link)).toBeCloseTo(8 / 9);
  const teacher = await course.launch(course.teacher, 'picker');
  const id = link.custom.activity;
  // A regrade would put this right.
  await site.server.sql('UPDATE results SET best_time_ms = 1 WHERE activity_id = $1', [id]);
  const results = () =>
    site.server.sql('SELECT grade, best_time_ms FROM results WHERE activity_id = $1', [id]);

  await callApi(teacher, `/api/assign/activities/${id}`, { title: 'Renamed' });
  expect(await results()).toMatchObject([{ best_time_ms: 1 }]);
  const grading = { measure: 'completion' };
  await callApi(teacher, `/api/assign/activities/${id}`, { title: 'Renamed', grading });
  await expect.poll(results).toMatchObject([{ grade: 1 }]);
});
