import { expect } from '@playwright/test';
import { button } from '../support/game-frame';
import { playMaze } from '../support/lms-play';
import { picture, test } from './fixtures';
import * as moodle from './pages';
import { chooseNoGrade, classRow, jobsDone, launch, playRound, reportWhere } from './tool';

test('two quick rounds end on the right grade', async ({ course, pupil, server }) => {
  const launched = await launch(pupil, await course.assign());
  // Moodle turns down a grade that comes within a second of the last.
  await playMaze(launched, { misses: 3 });
  await jobsDone(server);
  await playMaze(launched, { misses: 2 });
  await expect.poll(course.grades).toEqual(['77.78']);
});

test('a refused grade is explained, and arrives once it is unlocked and resent', async ({
  course,
  teacher,
  pupil,
  admin,
}) => {
  const activity = await course.assign();
  await moodle.setLock(admin, course.id, 'lock');
  await playMaze(await launch(pupil, activity), { misses: 1 });
  const report = await reportWhere(teacher, activity, async (report) => {
    expect(await classRow(report, course.player).innerText()).toContain('Refused');
  });
  const why = report.getByText('The grade seems to be locked');
  await why.scrollIntoViewIfNeeded();
  await picture(teacher, 'refused');
  expect(await moodle.grades(admin, course.id, course.player)).toEqual(['-']);

  await moodle.setLock(admin, course.id, 'unlock');
  await button(report, /^Resend/).click();
  await expect(why).toBeHidden();
  await expect.poll(course.grades).toEqual(['88.89']);
});

test('after a restore with user data, a worse round leaves the best grade', async ({
  course,
  admin,
  teacher,
  pupil,
  signedIn,
  server,
}) => {
  const activity = await course.assign();
  const classmate = await signedIn('p2');
  await playMaze(await launch(pupil, activity));
  await playMaze(await launch(classmate, activity), { misses: 5 });
  await jobsDone(server);
  const restoredId = await moodle.restoreCourse(admin, course.id);
  expect(await course.grades(restoredId)).toEqual(['100.00']);

  const [restored] = await moodle.activitiesIn(pupil, restoredId);
  await playRound(await moodle.openActivity(pupil, restored!), 5);
  await picture(pupil, 'played');
  await playMaze(await launch(classmate, restored!), { misses: 1 });
  await expect.poll(() => moodle.grades(teacher, restoredId, course.classmate)).toEqual(['88.89']);
  await jobsDone(server);
  expect(await course.grades(restoredId)).toEqual(['100.00']);
  const report = await moodle.openActivity(teacher, restored!);
  await expect(classRow(report, course.player)).toContainText('Higher one kept');
  await classRow(report, course.player).scrollIntoViewIfNeeded();
  await picture(teacher, 'report');
});

test('“No grade” makes no column, and the report still fills', async ({
  course,
  teacher,
  pupil,
  server,
}) => {
  const activity = await course.assign(chooseNoGrade);
  await playRound(await moodle.openActivity(pupil, activity), 1);
  await picture(pupil, 'played');
  const report = await moodle.openActivity(teacher, activity);
  await expect(classRow(report, course.player)).toContainText('89%');
  await picture(teacher, 'report');
  await jobsDone(server);
  expect(await course.grades()).toEqual([]);
});

test('a column that the teacher declined stays away until they ask for one', async ({
  course,
  admin,
  teacher,
  pupil,
  server,
}) => {
  const activity = await course.assign();
  const launchedBefore = await launch(pupil, activity);
  await moodle.declineGrades(teacher, activity);
  await playMaze(launchedBefore, { misses: 2 });
  await jobsDone(server);
  await playMaze(await launch(pupil, activity), { misses: 1 });
  await jobsDone(server);
  const report = await moodle.openActivity(teacher, activity);
  await classRow(report, course.player).scrollIntoViewIfNeeded();
  await picture(teacher, 'report');
  await expect(classRow(report, course.player)).toContainText('No column');
  await jobsDone(server);
  expect(await course.grades()).toEqual([]);

  await button(await moodle.openActivity(teacher, activity), 'Add a column').click();
  await expect.poll(() => moodle.grades(admin, course.id, course.player)).toEqual(['88.89']);
});

test('unfinished work does not complete the activity', async ({
  course,
  teacher,
  pupil,
  server,
}) => {
  const activity = await course.assign(async (picker) => {
    await picker.locator('summary', { hasText: 'Grade' }).click();
    await picker.getByLabel('Rounds required').selectOption('2');
  });
  await moodle.completeOnGrade(teacher, activity);
  await playMaze(await launch(pupil, activity));
  await jobsDone(server);
  const launched = await launch(pupil, activity);
  await expect(moodle.completionIn(pupil)).toContainText('To do');
  await picture(pupil, 'half-done');

  await playMaze(launched);
  await expect.poll(course.grades).toEqual(['100.00']);
  await moodle.openActivity(pupil, activity);
  await expect(moodle.completionIn(pupil)).toContainText('Done');
});
