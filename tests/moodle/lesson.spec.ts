import { expect } from '@playwright/test';
import { button } from '../support/game-frame';
import { picture, test } from './fixtures';
import * as moodle from './pages';
import { classRow, playRound, reportWhere } from './tool';

test('a lesson goes from the picker to the gradebook and the report', async ({
  course,
  admin,
  teacher,
  pupil,
  server,
}) => {
  const { player, classmate } = course;
  const activity = await course.assign(() => picture(teacher, 'picker'));

  const [error] = await test.step('one miss gives 8/9', async () => {
    const game = await moodle.openActivity(pupil, activity);
    await expect(button(game, 'Start')).toBeVisible();
    const body = game.locator('body');
    expect(await body.evaluate(() => location.protocol)).toBe('https:');
    await expect(body.evaluate(() => localStorage.length)).rejects.toThrow(/denied/);
    const typed = await playRound(game, 1);
    await picture(pupil, 'played');
    await expect.poll(course.grades).toEqual(['88.89']);
    await picture(teacher, 'gradebook');
    return typed;
  });

  await test.step('the teacher sees the error and the charts', async () => {
    const report = await moodle.openActivity(teacher, activity);
    await expect(classRow(report, player)).toContainText('89%');
    await picture(teacher, 'class');
    await classRow(report, player).getByRole('link', { name: player }).click();
    const errors = report.getByRole('table', { name: 'Every error, as typed' });
    await expect(errors.getByRole('row', { name: /× 7/ })).toContainText(String(error));
    for (const name of ['Accuracy by round', 'Time by round']) {
      const chart = report.getByRole('figure', { name });
      await chart.scrollIntoViewIfNeeded();
      await expect(chart.locator('svg.recharts-surface').first()).toBeVisible();
    }
    await picture(teacher, 'charts');
  });

  await test.step('the roster shows who has not started, until they leave', async () => {
    const listed = (count: number) =>
      reportWhere(teacher, activity, async (report) => {
        await expect(classRow(report, player)).toBeVisible();
        expect(await classRow(report, classmate).count()).toBe(count);
      });
    await listed(1);
    await moodle.changeEnrolment(admin, course.id, 'p2', null);
    await listed(0);
  });

  await test.step('the registration passes its test, and no launch is logged as failed', async () => {
    const [lms] = await server.sql('SELECT id FROM lmses WHERE issuer = $1', [
      process.env.MOODLE_URL,
    ]);
    const { code, stdout } = await server.cli('lms', 'test', lms!.id);
    expect([code, stdout.match(/Works\./g)?.length]).toEqual([0, 2]);
    expect(await server.sql('SELECT code, detail FROM launch_failures')).toEqual([]);
  });
});
