import type { Page } from '@playwright/test';
import type { Link } from '@/lib/practice-lms/model';
import { readApi } from '@/lib/practice-lms/visitor';
import { expect, open, test } from '../support/fixtures';
import type { TestCourse } from '../support/lms-course';
import { playMaze } from '../support/lms-play';
import { addCookies, type Scene, untilReportResponds } from '../support/screens/scene';

/** Opens a page of the course outside the LMS's frame, where it has the tab's history and paper. */
async function openAlone(page: Page, course: TestCourse, link: Link, path = ''): Promise<void> {
  const { destination, cookie } = await course.launch(course.teacher, link);
  await addCookies({ page } as Scene, cookie);
  await page.goto(path ? destination.href.replace(/activities.*/, path) : destination.href);
  await untilReportResponds(page);
}

for (const state of ['running', 'paused']) {
  test(`a ${state} live view clears when a pupil launches in another tab`, async ({
    page,
    course,
  }) => {
    const link = await course.assign();
    await course.play(course.pupil, link, { misses: 9 });
    const frame = await open(page, course, course.teacher, link);
    await frame.getByRole('link', { name: 'Live' }).click();
    await expect(frame.getByRole('listitem')).toContainText(/Pat Pupil.*0 of 9/);
    if (state === 'paused') await frame.getByRole('button', { name: 'Pause' }).click();

    const game = await open(await page.context().newPage(), course, course.pupils[1]!, link);
    await game.getByRole('button', { name: 'Start' }).waitFor();
    await expect(frame.getByText(/open Fact Arcade again/i)).toBeVisible();
    await expect(frame.getByText('Pat Pupil')).toHaveCount(0);
  });
}

test('the filter shows what applies after Back, Forward and a reload', async ({ page, course }) => {
  const link = await course.assign({ title: 'Sevens' });
  await course.play(course.pupil, link);
  await openAlone(page, course, link, 'progress?from=2026-03-09&to=2026-03-02');
  const [activity, from, to] = [
    page.getByRole('combobox', { name: 'Activity' }),
    page.getByLabel('From', { exact: true }),
    page.getByLabel('To', { exact: true }),
  ];
  const expectFields = async (...values: string[]): Promise<void> => {
    for (const [index, field] of [activity, from, to].entries()) {
      await expect(field).toHaveValue(values[index]!);
    }
  };

  await activity.selectOption('Sevens');
  await to.fill('2999-01-01');
  await from.fill('2026-03-05');
  await page.getByRole('button', { name: 'Show' }).dblclick();
  await page.waitForURL(/to=2999/);
  await page.goBack();
  await expectFields('', '2026-03-02', '2026-03-09');
  await page.goForward();
  await from.fill('2020-01-01');
  await page.reload();
  await expectFields(link.custom.activity!, '2026-03-05', '2999-01-01');
});

test('the downloads form gives what it shows, also after Back', async ({ page, course }) => {
  const link = await course.assign({ title: 'Sevens' });
  await course.play(course.pupil, link);
  await openAlone(page, course, link, `downloads?activity=${link.custom.activity}`);
  const download = async (): Promise<string> => {
    const started = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download CSV' }).click();
    return (await started).suggestedFilename();
  };
  await page.getByRole('radio', { name: 'Class map' }).check();
  await page.getByLabel('From', { exact: true }).fill('2026-03-02');
  expect(await download()).toBe('Sevens-Class-map-2026-03-02.csv');

  await page.getByRole('link', { name: 'Live' }).click();
  await page.waitForURL('**/live');
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Class map' })).toBeChecked();
  expect(await download()).toBe('Sevens-Class-map-2026-03-02.csv');
});

test('on a slow network a resend is sent once, and says how it ended', async ({ page, course }) => {
  course.record.mode = 'canvas';
  const link = await course.assign();
  await playMaze(await course.launch(course.pupil, link));
  await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
  await openAlone(page, course, link);
  await page.getByRole('link', { name: 'Pat Pupil' }).click();

  const held: (() => Promise<void>)[] = [];
  await page.route('**/api/reports/resend', (route) => void held.push(() => route.continue()));
  await page.getByRole('button', { name: 'Resend' }).dblclick();
  await expect(page.getByText('Sending…')).toBeVisible();
  await expect.poll(() => held.length).toBe(1);
  await held[0]!();
  await expect(page.getByText('The gradebook has it.')).toBeVisible();
  expect(held).toHaveLength(1);
});

test('on paper a report is dark on white, as wide as the page, and dated', async ({
  page,
  course,
}) => {
  const link = await course.assign({ game: 'tetri' });
  await course.play(course.pupil, await course.assign(), { misses: 3 });
  await openAlone(page, course, link, 'progress?from=2026-03-02');
  await page.evaluate(() => (document.documentElement.dataset.theme = 'dark'));
  await expect(page.locator('.recharts-wrapper')).toHaveCount(4);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText(/All activities · March 2, 2026/)).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(page.locator('.fact-grid')).toHaveCSS('break-inside', 'avoid');

  await readApi(await course.launch(course.pupil, link), '/api/play/rounds', {});
  await openAlone(page, course, link);
  await expect(page.getByText(/^Printed on /)).toBeVisible();
  // The width of A4 within its margins.
  await page.setViewportSize({ width: 703, height: 1000 });
  const table = await page.getByRole('table', { name: 'Class' }).boundingBox();
  expect(table!.x + table!.width).toBeLessThanOrEqual(703);
});
