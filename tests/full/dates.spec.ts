import type { FrameLocator } from '@playwright/test';
import { readApi } from '@/lib/practice-lms/visitor';
import { editActivity } from '../support/copies';
import { inHours } from '../support/dates';
import { assignInPicker, expect, expectAccessible, open } from '../support/fixtures';
import { button, expectNoScrolling } from '../support/game-frame';
import { solveObjects } from '../support/maze-player';
import { resizeFrame, test } from '../support/start-game';

test.use({ timezoneId: 'Pacific/Auckland', locale: 'en-NZ' });

const SHORTEST = { width: 970, height: 343 };
const field = (form: FrameLocator, date: string, part: 'Day' | 'Time') =>
  form.getByRole('group', { name: date, exact: true }).getByLabel(part);
const unfold = (form: FrameLocator) => form.locator('summary', { hasText: /^Dates/ }).click();

test('a teacher’s dates are checked, kept in their time zone and shown to a pupil', async ({
  page,
  course,
  server,
}) => {
  const link = await assignInPicker(page, course, async (picker) => {
    const refusal = async (): Promise<string> => {
      await button(picker, 'Assign').click();
      return picker.locator('.plan-actions').getByRole('alert').innerText();
    };
    await unfold(picker);
    await field(picker, 'Due', 'Day').pressSequentially('07');
    expect(await refusal()).toContain('give a whole day and a time');
    await field(picker, 'Due', 'Day').fill('2040-07-06');
    await field(picker, 'Closes', 'Day').fill('2040-07-06');
    await field(picker, 'Closes', 'Time').fill('09:00');
    expect(await refusal()).toContain('cannot close before it is due');
    await expectAccessible(page);
    await picker.getByRole('group', { name: 'Closes' }).getByText('No date').click();
  });
  const stored = 'SELECT dates FROM activities WHERE id = $1';
  expect(await server.sql(stored, [link.custom.activity])).toEqual([
    { dates: { dueAt: '2040-07-06T11:59:59.000Z', lockAt: null } },
  ]);

  const game = await open(page, course, course.pupil, link);
  await resizeFrame(page, SHORTEST);
  await expect(game.getByText(/^Due Friday, 6 Jul.* 2040.* 11:59\spm$/)).toBeVisible();
  await expectNoScrolling(game);

  const report = await open(page, course, course.teacher, link);
  await report.getByRole('link', { name: 'Edit' }).click();
  await expect(button(report, 'Save')).toBeEnabled();
  await unfold(report);
  await expect(field(report, 'Due', 'Day')).toHaveValue('2040-07-06');
  await expect(field(report, 'Due', 'Time')).toHaveValue('23:59');
});

test('a pupil whose page was open at the lock hears of it before playing, and after', async ({
  page,
  course,
  arcade,
}) => {
  const game = await arcade.open({ size: SHORTEST });
  await expect(game.getByText('For your grade')).toBeVisible();
  const teacher = await course.launch(course.teacher, 'picker');
  const path = `/api/assign/activities/${course.record.links[0]!.custom.activity}`;
  await readApi(teacher, path, { title: 'Sums', dates: { lockAt: inHours(-1) } });

  await button(game, 'Start').click();
  await expect(game.getByText(/^Closed .* You can still practise/)).toBeVisible();
  await expect(game.getByText('For your grade')).toBeHidden();
  await expectNoScrolling(game);
  await expectAccessible(page);
  await button(game, 'Start').click();
  await solveObjects(game);
  await expect(game.getByText('That round was practice. It earns no grade')).toBeVisible();
  await expectNoScrolling(game);
});

test('practice after the lock keeps the grade, and shows no best that it has beaten', async ({
  page,
  course,
}) => {
  const link = await course.assign();
  await course.play(course.pupil, link, { answerMs: 9000 });
  await editActivity(course, link.custom.activity!, {
    title: 'Sums',
    dates: { lockAt: inHours(-1) },
  });
  const game = await open(page, course, course.pupil, link);
  await expect(game.getByText('Your best')).toBeVisible();
  await button(game, 'Start').click();
  await solveObjects(game);
  await expect(game.getByText('That round was practice. Your grade won’t change')).toBeVisible();
  await expect(game.getByText('Your best')).toBeHidden();
});

test('an open page follows the server’s clock past each date, whatever its own says', async ({
  page,
  arcade,
}) => {
  await page.clock.install({ time: new Date('2050-01-01') });
  const game = await arcade.open({ dates: { dueAt: inHours(1), lockAt: inHours(3) } });
  await expect(game.getByText(/^Due /)).toBeVisible();
  await page.clock.fastForward('02:00:00');
  await expect(game.getByText(/^You can still finish until /)).toBeVisible();
  await page.clock.fastForward('02:00:00');
  await expect(game.getByText(/^Closed /)).toBeVisible();
});

test('in Canvas the teacher is sent to Canvas, where one pupil can have more time', async ({
  page,
  course,
}) => {
  course.record.mode = 'canvas';
  const link = await assignInPicker(page, course, async (picker) => {
    await unfold(picker);
    await expect(picker.getByText('on the assignment in Canvas')).toBeVisible();
    await expect(picker.getByLabel('Day')).toHaveCount(0);
  });
  await button(page, `Dates ${link.title}`).click();
  const everyone = page.getByRole('form', { name: 'Everyone' });
  await everyone.getByLabel('Until').fill('2020-01-01T10:00');
  await everyone.getByRole('button').click();
  const one = page.getByRole('form', { name: 'One pupil' });
  await one.getByRole('combobox').selectOption('Penny Pupil');
  await one.getByLabel('Due').fill('2040-07-06T03:00');
  await one.getByRole('button').click();
  await expect(page.getByText('Penny Pupil: due 2040-07-06 03:00')).toBeVisible();
  await expectAccessible(page);

  const pats = await open(page, course, course.pupil, link);
  await expect(pats.getByText('This assignment is locked.')).toBeVisible();
  const pennys = await open(page, course, course.pupils[1]!, link);
  await expect(pennys.getByText(/^Due Friday, 6 Jul.* 3:00\spm$/)).toBeVisible();
});
