import type { Locator } from '@playwright/test';
import { signedInAdmin } from '../support/admin';
import { expect, open, test } from '../support/fixtures';
import { addCookies, type Scene } from '../support/screens/scene';

const linesOf = (text: Locator): Promise<number> =>
  text.evaluate((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size;
  });

test('a wrong answer keeps its count beside it on a phone', async ({ page, course }) => {
  const link = await course.assign({ source: { kind: 'arithmetic', tables: [7] } });
  for (const pupil of course.pupils) await course.play(pupil, link, { misses: 9 });
  const report = await open(page, course, course.teacher, link, 'phone');
  const wrong = report.locator('.wrong-answer', { hasText: /\d\d \(3 times/ }).first();
  const typed = await wrong.locator('.as-written').boundingBox();
  const count = await wrong.locator('.hint').boundingBox();
  expect(count!.x).toBeGreaterThan(typed!.x + typed!.width);
});

test('a long cell of an admin’s table breaks no word beside it', async ({ page, server }) => {
  await fetch(`${server.url}/lti/login`);
  const admin = await signedInAdmin(server);
  await addCookies({ page } as Scene, `admin=${admin.cookies.get('admin')}`);
  await page.setViewportSize({ width: 800, height: 600 });
  await page.goto(`${server.url}/admin/launches`);
  expect(await linesOf(page.getByText('Unknown', { exact: true }).first())).toBe(1);
});

test('a replay shows no board until the script that styles it has come', async ({
  page,
  course,
}) => {
  const link = await course.assign();
  await course.play(course.pupil, link);
  const report = await open(page, course, course.teacher, link);
  await report.getByRole('link', { name: 'Pat Pupil' }).first().click();
  await report.getByRole('link', { name: 'Replay round 1' }).click();
  await expect(report.locator('.maze-board')).toBeVisible();

  await page.route('**/_next/**/*.js', (route) => route.abort());
  await page.frame('tool')!.goto(page.frame('tool')!.url());
  await expect(report.getByRole('slider')).toBeDisabled();
  await expect(report.locator('.maze-board')).toBeHidden();
});
