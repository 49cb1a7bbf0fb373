import { assignInPicker, expect, gradebookCells, open, test } from '../support/fixtures';
import { questionIn, solveObjects, typeAnswer } from '../support/maze-player';

test('a teacher assigns, a pupil misses once, and the grade and the error come back', async ({
  page,
  course,
}) => {
  const link = await assignInPicker(page, course, (picker) =>
    picker.getByRole('checkbox', { name: '7', exact: true }).click(),
  );

  const game = await open(page, course, course.pupil, link);
  await game.getByRole('button', { name: 'Start' }).click();
  const player = page.frame('tool')!;
  expect(new URL(player.url()).hostname).not.toBe(new URL(page.url()).hostname);
  await expect(player.evaluate(() => localStorage.length)).rejects.toThrow(/denied/);

  await game.getByRole('button', { name: 'Go to 8' }).click();
  await expect(questionIn(game)).toContainText('8 × 7 =');
  await typeAnswer(game, 54);
  await expect(questionIn(game)).toContainText('Not 54');
  await typeAnswer(game, 56);
  await solveObjects(game);
  await expect(game.getByText('8 of 9 right at first try')).toBeVisible();
  await expect(game.getByText(/^You learned 8\s×\s7\s=\s56$/)).toBeVisible();
  await expect(game.getByText('Saved')).toBeVisible();

  await expect.poll(() => course.grade(course.pupil, link)).toBeCloseTo(8 / 9, 3);
  await expect((await gradebookCells(page, course, course.pupil)).last()).toContainText('88.89');

  const report = await open(page, course, course.teacher, link);
  const row = report.getByRole('table', { name: 'Class' }).getByRole('row', { name: /Pat Pupil/ });
  await expect(row).toContainText('89%');
  await row.getByRole('link', { name: 'Pat Pupil' }).click();
  await expect(
    report
      .getByRole('table', { name: 'Every error, as typed' })
      .getByRole('row', { name: /8 × 7/ }),
  ).toContainText('54');
  for (const name of ['Accuracy by round', 'Time by round']) {
    const chart = report.getByRole('figure', { name });
    await chart.scrollIntoViewIfNeeded();
    await expect(chart.locator('svg.recharts-surface').first()).toBeVisible();
  }
});
