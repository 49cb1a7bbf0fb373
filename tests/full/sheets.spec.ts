import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/fixtures';
import type { TestCourse } from '../support/lms-course';
import { missing } from '../support/lms-play';
import { playInThePast, shareDatabase } from '../support/past-rounds';
import { printedPages } from '../support/printed-pages';
import { addCookies, type Scene } from '../support/screens/scene';

const WEEK_MS = 7 * 86_400_000;
/** The widest letter, with as many lines broken early as the limit allows. */
const LONGEST = `${'W\n'.repeat(5)}${'W'.repeat(490)}`;

let letGo: () => Promise<void>;
test.beforeAll(({ server }) => void (letGo = shareDatabase(server)));
test.afterAll(() => letGo());

async function openCourse(
  page: Page,
  course: TestCourse,
  path: string,
  language = 'en',
): Promise<void> {
  const { destination, cookie } = await course.launch(course.teacher, 'course-menu');
  await addCookies({ page } as Scene, `${cookie}; lang=${language}`);
  await page.goto(destination.origin + destination.pathname + path);
}

test('the whole class’s sheets print one page each, in French, with the largest maps and the longest comment', async ({
  page,
  course,
}) => {
  const tables = Array.from({ length: 21 }, (_, table) => table);
  const choices = [['add', 'subtract', 'multiply', 'divide'], ['add']];
  for (const [index, operations] of choices.entries()) {
    const link = await course.assign({
      source: { kind: 'arithmetic', operations, tables, min: 0, max: 20 },
    });
    const launched = await course.launch(course.pupils[index]!, link);
    for (let weeksAgo = 7; weeksAgo > 0; weeksAgo--) {
      await playInThePast(launched, Date.now() - weeksAgo * WEEK_MS, missing({ misses: 5 }));
    }
    await course.launch(course.pupils[2]!, link);
  }
  await openCourse(page, course, '/progress/parents', 'fr');
  const boxes = page.getByRole('textbox', { name: 'Votre commentaire' });
  await expect(boxes).toHaveCount(3);
  for (const box of await boxes.all()) await box.fill(LONGEST);
  await expect(page.getByRole('status')).toHaveText(Array(3).fill('Enregistré'));
  expect(await printedPages(page)).toEqual([3, 3]);
});

test('a mini-lesson on the largest facts prints on one page, in French', async ({
  page,
  course,
}) => {
  const link = await course.assign({
    settings: { objects: 3 },
    source: { kind: 'arithmetic', tables: [12], min: 7, max: 9 },
  });
  for (let round = 0; round < 6; round++) await course.play(course.pupil, link, { misses: 3 });
  await openCourse(page, course, '', 'fr');
  await page.getByRole('link', { name: 'Mini-leçon' }).click();
  await expect(page.getByRole('article').getByRole('img')).toHaveCount(3);
  await expectAccessible(page);
  expect(await printedPages(page)).toEqual([1, 1]);
});

test('a comment survives Print, a slow or dead network, Back, a reload and a second teacher', async ({
  page,
  context,
  course,
}) => {
  await course.play(course.pupil, await course.assign());
  await openCourse(page, course, '/progress/parents');
  const sheetOf = (tab: Page) => tab.getByRole('article', { name: 'Pat Pupil' });
  const [box, status] = [sheetOf(page).getByRole('textbox'), sheetOf(page).getByRole('status')];
  const other = await context.newPage();
  await other.goto(page.url());

  await page.route('**/comments/*', (route) => route.abort());
  await box.fill('Well <done>');
  await expect(status).toContainText('did not answer');
  await page.emulateMedia({ media: 'print' });
  await expect(
    sheetOf(page).getByRole('paragraph').filter({ hasText: 'Well <done>' }),
  ).toBeVisible();
  await page.emulateMedia({ media: null });

  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/comments/*', (route) => held.then(() => route.continue()));
  await sheetOf(page).getByRole('button', { name: 'Save' }).dblclick();
  await expect(status).toHaveText('Saving…');
  await box.fill('Well <done>, Pat');
  release();
  await expect(status).toHaveText('Saved');
  await page.getByRole('link', { name: 'Back to class' }).click();
  await page.getByRole('heading', { name: 'Class progress' }).waitFor();
  await page.goBack();
  await expect(box).toHaveValue('Well <done>, Pat');

  await sheetOf(other).getByRole('textbox').fill('Bravo');
  await expect(sheetOf(other).getByRole('alert')).toContainText('It now says “Well <done>, Pat”');
  await other.getByRole('button', { name: 'Save mine instead' }).click();
  await expect(sheetOf(other).getByRole('status')).toHaveText('Saved');
  await box.fill('x'.repeat(501));
  await expect(status).toContainText('shorten it to 500 characters');
  await box.fill('Mine');
  await page.getByRole('button', { name: 'Drop my changes' }).click();
  await expect(box).toHaveValue('Bravo');
  await page.reload();
  await expect(box).toHaveValue('Bravo');
});
