import { expect, type Page } from '@playwright/test';
import { button } from '../support/game-frame';
import { missing, playMaze } from '../support/lms-play';
import { picture, test } from './fixtures';
import * as moodle from './pages';
import { chooseNoGrade, jobsDone, launch, playRound } from './tool';

const QUESTION = 'Which settings should this copy have?';

/** Plays a round, and gives the times tables that it asked. */
async function tablesDealt(pupil: Page, activity: string): Promise<number[]> {
  const tables = new Set<number>();
  const right = missing();
  await playMaze(await launch(pupil, activity), {
    answer(question, tryNumber) {
      tables.add(question.b);
      return right(question, tryNumber);
    },
  });
  return [...tables];
}

async function changeTable(teacher: Page, activity: string, from: number, to: number) {
  const frame = await moodle.openActivity(teacher, activity);
  await frame.getByRole('link', { name: 'Edit', exact: true }).click();
  for (const table of [to, from]) {
    await frame.getByRole('checkbox', { name: String(table), exact: true }).click();
  }
  await button(frame, 'Save').click();
  await expect(frame.getByRole('link', { name: 'Edit', exact: true })).toBeVisible();
}

test('a copied course has the settings, its own columns and no results', async ({
  course,
  admin,
  teacher,
  pupil,
}) => {
  await playMaze(await launch(pupil, await course.assign()), { misses: 1 });
  await expect.poll(course.grades).toEqual(['88.89']);
  const copyId = await moodle.copyCourse(admin, course.id, `${course.name} copy`);
  const [copied] = await moodle.activitiesIn(teacher, copyId);
  expect(await course.grades(copyId)).toEqual(['-']);
  await playRound(await moodle.openActivity(pupil, copied!), 4);
  await expect.poll(() => course.grades(copyId)).toEqual(['55.56']);
  expect(await course.grades()).toEqual(['88.89']);
  expect(await tablesDealt(pupil, copied!)).toEqual([7]);
});

test('graded, a renamed duplicate and an edited original each deal their own settings', async ({
  course,
  admin,
  teacher,
  pupil,
  server,
}) => {
  const original = await course.assign();
  const early = await moodle.duplicateActivity(teacher, course.id, original);
  await moodle.renameActivity(teacher, early, 'Monday');
  await changeTable(teacher, original, 7, 8);
  await jobsDone(server);
  const late = await moodle.duplicateActivity(teacher, course.id, original);
  await moodle.renameActivity(teacher, late, 'Tuesday');
  const copyId = await moodle.copyCourse(admin, course.id, `${course.name} copy`);

  await changeTable(teacher, late, 8, 9);
  expect(await tablesDealt(pupil, early)).toEqual([7]);
  expect(await tablesDealt(pupil, late)).toEqual([9]);
  expect(await tablesDealt(pupil, original)).toEqual([8]);
  await expect.poll(course.grades).toEqual(['100.00', '100.00', '100.00']);

  const dealt = [];
  for (const copied of await moodle.activitiesIn(teacher, copyId)) {
    dealt.push(await tablesDealt(pupil, copied));
    const report = await moodle.openActivity(teacher, copied);
    await expect(report.getByRole('table', { name: 'Class' })).toBeVisible();
    await expect(report.getByText(QUESTION)).toHaveCount(0);
  }
  // Moodle puts each duplicate straight after its original.
  expect(dealt).toEqual([[8], [8], [7]]);
});

test('ungraded, the teacher is asked which settings a renamed duplicate has', async ({
  course,
  teacher,
  pupil,
}) => {
  const original = await course.assign(chooseNoGrade);
  await changeTable(teacher, original, 7, 8);
  const duplicate = await moodle.duplicateActivity(teacher, course.id, original);
  await moodle.renameActivity(teacher, duplicate, 'Tuesday');
  await changeTable(teacher, original, 8, 9);
  expect(await tablesDealt(pupil, duplicate)).toEqual([7]);

  const report = await moodle.openActivity(teacher, duplicate);
  const question = report.getByRole('heading', { name: QUESTION });
  await expect(question).toBeVisible();
  await picture(teacher, 'question');
  await report
    .getByRole('group', { name: /\(8\)/ })
    .getByRole('button', { name: 'Use these settings' })
    .click();
  await expect(question).toBeHidden();
  await picture(teacher, 'chosen');
  expect(await tablesDealt(pupil, duplicate)).toEqual([8]);
  expect(await tablesDealt(pupil, original)).toEqual([9]);
});

test('choosing content again changes the settings, and keeps the teacher’s name for it', async ({
  course,
  teacher,
  pupil,
}) => {
  const activity = await course.assign();
  await playMaze(await launch(pupil, activity), { misses: 1 });
  await moodle.renameActivity(teacher, activity, 'Homework');
  const picker = await moodle.selectContentAgain(teacher, activity);
  await picker.getByRole('checkbox', { name: '8', exact: true }).click();
  await picture(teacher, 'picker');
  await button(picker, 'Assign').click();
  await moodle.saveActivity(teacher);
  await expect(teacher.getByRole('heading', { level: 1 })).toHaveText('Homework');
  await expect(teacher.frameLocator('#contentframe').getByText('Try the game')).toBeVisible();
  await picture(teacher, 'report');
  expect(await tablesDealt(pupil, activity)).toEqual([8]);
  await expect.poll(course.grades).toEqual(['100.00']);
});
