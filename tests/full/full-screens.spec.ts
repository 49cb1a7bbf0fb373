import type { FrameLocator, Locator, Page } from '@playwright/test';
import { expect } from '../support/fixtures';
import { button } from '../support/game-frame';
import { rightAnswer, typeAnswer } from '../support/maze-player';
import { PHONE, resizeFrame, SHORT_FRAME, test } from '../support/start-game';
import { factIn } from '../support/tetri-player';

/** Neither scrolled away nor covered, at its top or its foot. */
const isInSight = (part: Locator): Promise<boolean> =>
  part.evaluate((box) => {
    const { x, width, top, bottom } = box.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) =>
      box.contains(document.elementFromPoint(x + width / 2, y)),
    );
  });

async function inFrench(game: FrameLocator): Promise<void> {
  await game.getByLabel('Options').click();
  await game.getByLabel('Language').selectOption('Français');
  await expect(game.locator('html')).toHaveAttribute('lang', 'fr');
  await game.getByLabel('Langue').press('Escape');
}

/** The main button is in sight at the top and at the end, to which "More" leads. */
async function expectWithinReach(page: Page, game: FrameLocator, main: Locator): Promise<void> {
  const more = button(game, 'Suite');
  for (const size of [PHONE, SHORT_FRAME]) {
    await resizeFrame(page, size);
    await game.locator('html').evaluate(() => scrollTo(0, 0));
    await expect.poll(() => isInSight(main)).toBe(true);
    if (size === SHORT_FRAME) await expect(more).toBeVisible();
    await expect(async () => {
      if (await more.isVisible()) await more.click({ timeout: 2000 });
      const foot = await game
        .locator('main')
        .evaluate((screen) => screen.getBoundingClientRect().bottom);
      expect(foot).toBeLessThanOrEqual(size.height + 12);
      expect(await more.isVisible()).toBe(false);
    }).toPass({ timeout: 60_000, intervals: [100] });
    expect(await isInSight(main)).toBe(true);
  }
}

test('TETRI’s fullest screens keep their buttons in sight', async ({ page, arcade }) => {
  const game = await arcade.start({
    game: 'tetri',
    settings: { questionEvery: 1, goal: { kind: 'questions', amount: 1 } },
    grading: { measure: 'speed', limitSeconds: 30, requiredRounds: 2 },
    leaderboard: true,
    accommodations: { largeText: true },
  });
  await typeAnswer(game, await rightAnswer(game));
  for (const name of ['Pause', 'Abort game', 'Yes, end it']) await button(game, name).click();
  await expect(factIn(game, 'Grade')).toHaveText('50%');
  await inFrench(game);
  await expectWithinReach(page, game, button(game, 'La même'));

  await game.locator('html').evaluate(() => void setTimeout(() => location.reload()));
  await expect(button(game, 'Commencer')).toBeVisible();
  await expect.poll(() => isInSight(factIn(game, 'Note'))).toBe(true);
  await expectWithinReach(page, game, button(game, 'Commencer'));
});

test('Hurkle’s last screen keeps its buttons in sight', async ({ page, arcade }) => {
  const game = await arcade.start({
    game: 'hurkle',
    settings: { hunts: 1 },
    accommodations: { largeText: true },
  });
  const x = game.getByRole('textbox', { name: 'x', exact: true });
  let guesses = 0;
  await expect(async () => {
    if (await x.isVisible()) {
      await x.focus({ timeout: 1000 });
      await page.keyboard.type(`${guesses++ % 10},0\n`);
    }
    expect(await button(game, /^Play again/).isVisible()).toBe(true);
  }).toPass({ timeout: 60_000, intervals: [300] });
  await inFrench(game);
  await expectWithinReach(page, game, button(game, /^Rejouer/));
});
