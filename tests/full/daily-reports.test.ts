import { expect, test } from 'vitest';
import { readApi } from '@/lib/practice-lms/visitor';
import { factsOf, rungsOf } from '@/lib/progress/ladder/rungs';
import { dailyStanding, startDaily, takePlacement } from '../support/daily';
import { newCourse } from '../support/lms-course';
import { enrolmentIdOf, ReportReader } from '../support/report-reader';
import { useSite } from '../support/site';

const site = useSite();

/** Pat is placed on England's ladder, and has begun a maze. */
async function begin(knows?: () => boolean) {
  const course = newCourse(site.lms);
  const link = await course.assignDaily();
  const pupil = await course.launch(course.pupil, link);
  await takePlacement(pupil, knows);
  await startDaily(pupil, 'maze');
  const teacher = await ReportReader.open(course, link);
  const id = await enrolmentIdOf(site.server, link, course.pupil);
  return {
    course,
    link,
    pupil,
    teacher,
    id,
    path: teacher.path(`activities/${link.custom.activity}`),
  };
}

test('another curriculum skips no tables, and keeps a teacher’s choice', async () => {
  const { link, pupil, teacher, id } = await begin();
  const activityId = link.custom.activity;
  const edit = (settings: object) =>
    readApi(teacher.launched, `/api/assign/activities/${activityId}`, {
      title: 'Daily practice',
      game: 'daily',
      settings,
    });
  const rung = async () => (await dailyStanding(pupil)).rungId;
  // England comes to it before the 3s, and the Common Core after the 7s.
  await site.server.sql(`UPDATE ladder_places SET rung_id = 'divide-2' WHERE enrolment_id = $1`, [
    id,
  ]);
  await edit({ order: 'england', year: 4 });
  expect(await rung()).toBe('divide-2');
  await edit({ order: 'commonCore', year: 3 });
  expect(await rung()).toBe('multiply-2');

  await readApi(teacher.launched, `/api/ladder/${activityId}`, {
    enrolmentIds: [id],
    rungId: 'multiply-7',
  });
  await edit({ order: 'england', year: 3 });
  expect(await rung()).toBe('multiply-7');
});

test('a pupil at the top is named so on both pages, and is in no group', async () => {
  const { teacher, id, path } = await begin(() => true);
  const inferred: Record<string, string[]> = {};
  for (const { skill, item } of factsOf(rungsOf('england'))) (inferred[skill] ??= []).push(item);
  await site.server.sql(
    `UPDATE rounds SET inferred = $2 WHERE enrolment_id = $1 AND game = 'placement'`,
    [id, JSON.stringify(inferred)],
  );
  expect((await teacher.page(path)).table('Register')[0]!.Rung).toBe('Top of the ladder');
  const { text } = await teacher.page(`${path}/ladder`);
  expect(text).toContain('Top of the ladder (1)Pat Pupil');
  expect(text).not.toContain('Group 1');
  const sheet = await teacher.page(teacher.path(`pupils/${id}/report`));
  expect(sheet.text).toMatch(/The map so far: \d+ facts/);
});

test('a pupil’s page calls no day’s play unfinished, and has the weeks of one who has not begun', async () => {
  const { course, link, teacher, id, path } = await begin();
  const page = await teacher.page(`${path}/pupils/${id}`);
  expect(page.table('Rounds').map(({ Round }) => Round)).toEqual(['2', '1']);
  expect(page.text).not.toContain('Rounds finished');
  expect((await teacher.page(page.links(/Replay round 2/)[0])).text).not.toContain('Unfinished');

  const penny = course.pupils[1]!;
  await course.launch(penny, link);
  const unstarted = await teacher.page(
    `${path}/pupils/${await enrolmentIdOf(site.server, link, penny)}`,
  );
  expect(unstarted.text).toContain('0 days met and 0 missed so far. Rung: Not started.');
});
