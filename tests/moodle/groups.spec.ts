import { expect } from '@playwright/test';
import { playMaze } from '../support/lms-play';
import { picture, test } from './fixtures';
import * as moodle from './pages';
import { classRow, jobsDone, launch, reportWhere } from './tool';

test('in separate groups, a non-editing teacher sees only their own and cannot edit', async ({
  course,
  admin,
  teacher,
  pupil,
  signedIn,
}) => {
  const { id, player, classmate } = course;
  const helper = await moodle.changeEnrolment(admin, id, 'assistant', 'Non-editing teacher');
  await moodle.separateGroups(teacher, id);
  await moodle.addGroup(teacher, id, 'Red', [player, helper]);
  await moodle.addGroup(teacher, id, 'Blue', [classmate]);
  const activity = await course.assign();
  await playMaze(await launch(pupil, activity), { misses: 1 });
  await playMaze(await launch(await signedIn('p2'), activity), { misses: 3 });

  const assistant = await signedIn('assistant');
  const theirs = await moodle.openActivity(assistant, activity);
  await expect(classRow(theirs, player)).toContainText('89%');
  await picture(assistant, 'assistant');
  await expect(theirs.locator('body')).not.toContainText(classmate);
  await expect(theirs.getByRole('link', { name: 'Edit', exact: true })).toHaveCount(0);

  const report = await moodle.openActivity(teacher, activity);
  await expect(classRow(report, player)).toContainText('89%');
  await expect(classRow(report, classmate)).toContainText('67%');
  await expect(classRow(report, helper)).toHaveCount(0);
  await report.getByLabel('Showing: All groups').click();
  await picture(teacher, 'groups');
  await report.getByRole('link', { name: `Group of ${classmate.split(' ')[0]}` }).click();
  await expect(report.getByLabel('Showing: Group of')).toBeVisible();
  await expect(classRow(report, classmate)).toBeVisible();
  await expect(classRow(report, player)).toHaveCount(0);
  await picture(teacher, 'narrowed');
});

test('a pupil whom a restriction keeps out is not listed as yet to start', async ({
  course,
  teacher,
  pupil,
}) => {
  await moodle.addGroup(teacher, course.id, 'Red', [course.player]);
  const activity = await course.assign();
  await playMaze(await launch(pupil, activity));
  await moodle.restrictToGroup(teacher, activity, 'Red');
  await reportWhere(teacher, activity, async (report) => {
    await expect(classRow(report, course.player)).toBeVisible();
    expect(await classRow(report, course.classmate).count()).toBe(0);
  });
});

test('a teacher who switches role to student plays, and joins no class', async ({
  course,
  teacher,
  pupil,
  admin,
  server,
}) => {
  const activity = await course.assign();
  await playMaze(await launch(pupil, activity));
  await moodle.switchToStudent(teacher, course.id);
  const game = await moodle.openActivity(teacher, activity);
  await expect(game.getByText('This is only a try')).toBeVisible();
  await picture(teacher, 'switched');
  await playMaze(await launch(teacher, activity), { misses: 4 });
  await jobsDone(server);

  // A colleague looks, since the teacher's own next launch would put matters right by itself.
  const report = await moodle.openActivity(admin, activity);
  await expect(classRow(report, course.player)).toContainText('100%');
  await expect(report.getByRole('table', { name: 'Class' }).locator('tbody tr')).toHaveCount(2);
  await expect(report.getByText(/Refused|Needs attention/)).toHaveCount(0);
});
