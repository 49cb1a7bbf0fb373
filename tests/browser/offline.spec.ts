import type { Locator, Page } from '@playwright/test';
import { cutOff, missThenSolve } from '../support/cut-off';
import { expect, open, test } from '../support/fixtures';
import { button, type Screen } from '../support/game-frame';
import type { TestCourse } from '../support/lms-course';
import { objectsIn, solveObjects } from '../support/maze-player';

async function startMaze(page: Page, course: TestCourse) {
  const link = await course.assign();
  const game = await open(page, course, course.pupil, link);
  await button(game, 'Start').click();
  await expect(objectsIn(game).first()).toBeEnabled();
  return { link, game };
}

test.beforeEach(({ page }) => void page.on('dialog', (dialog) => void dialog.accept()));

test.describe('a frame with no storage', () => {
  const RESUMING = 'Your round is waiting for you, from where it was last saved.';
  const resumingIn = (game: Screen): Locator => game.getByText('Your round is waiting');

  async function reload(game: Screen): Promise<void> {
    await game.locator('html').evaluate(() => void setTimeout(() => location.reload()));
  }

  test('warns after a reload only if answers were unsent', async ({ page, course }) => {
    const { game } = await startMaze(page, course);
    await cutOff(game);
    await missThenSolve(game);
    await reload(game);
    await expect(resumingIn(game)).toHaveText(`${RESUMING} Your last answers may be missing.`);

    await button(game, 'Start').click();
    await expect(objectsIn(game).first()).toBeEnabled();
    const reconnect = await cutOff(game);
    await missThenSolve(game);
    await reconnect();
    await expect(game.getByText('Saved', { exact: true })).toBeVisible();
    await reload(game);
    await expect(resumingIn(game)).toHaveText(RESUMING);
  });

  test('goes on from the last save at a new launch', async ({ page, course }) => {
    const { link, game } = await startMaze(page, course);
    await cutOff(game);
    await missThenSolve(game);
    await open(page, course, course.pupil, link);
    await expect(resumingIn(game)).toHaveText(RESUMING);
  });
});

test('a language chosen offline comes with the connection, and the game goes on', async ({
  page,
  context,
  course,
}) => {
  const { link, game } = await startMaze(page, course);
  await context.setOffline(true);
  await game.getByLabel('Options').click();
  await game.getByLabel('Language').selectOption('Français');
  await expect(game.getByText('The language will change')).toBeVisible();
  await page.keyboard.press('Escape');
  await solveObjects(game, 1);

  const stored = page.waitForResponse('**/preferences');
  await context.setOffline(false);
  await expect(game.getByText('Enregistré')).toBeVisible();
  await expect(game.getByRole('timer')).toBeVisible();
  await expect(game.locator('html')).toHaveAttribute('lang', 'fr');
  await stored;
  await expect(button(await open(page, course, course.pupil, link), 'Commencer')).toBeVisible();
});
