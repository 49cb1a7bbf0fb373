import type { Page } from '@playwright/test';
import { cutOff, missThenSolve } from '../support/cut-off';
import { expect, open, test } from '../support/fixtures';
import { button } from '../support/game-frame';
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

test('a frame with no storage plays on, and says that answers may be missing', async ({
  page,
  course,
}) => {
  const { link, game } = await startMaze(page, course);
  await cutOff(game);
  await missThenSolve(game);
  await open(page, course, course.pupil, link);
  await expect(game.getByText('Answers given with no connection may be lost')).toBeVisible();
  await expect(game.getByText('where you left it')).toBeHidden();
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
