import type { FrameLocator, Page } from '@playwright/test';
import { expect } from '../support/fixtures';
import { button } from '../support/game-frame';
import { objectsIn, questionIn, rightAnswer, typeAnswer } from '../support/maze-player';
import { numberedWords } from '../support/sets';
import { test } from '../support/start-game';
import { factIn } from '../support/tetri-player';

test.use({ hasTouch: true });

const options = (game: FrameLocator) => game.getByLabel('Options');

/** Each opens Options and closes it again. */
const VISITS: ((game: FrameLocator, page: Page) => Promise<void>)[] = [
  async (game) => {
    await options(game).click();
    await options(game).click();
  },
  async (game) => {
    await options(game).tap();
    await game.getByRole('timer').tap();
  },
  async (game, page) => {
    await options(game).press('Enter');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Escape');
  },
];

test('TETRI takes keys after Options, however it was closed', async ({ page, arcade }) => {
  const settings = { questionEvery: null, goal: { kind: 'lines', amount: 20 } };
  const game = await arcade.start({
    game: 'tetri',
    settings,
    accommodations: { noSteering: true },
  });
  for (const [index, visit] of VISITS.entries()) {
    await visit(game, page);
    await page.keyboard.press('Space');
    await expect(factIn(game, 'Score')).toHaveText(String(index + 1));
    await expect(game.getByLabel('Look')).toBeHidden();
  }
});

test('a written answer goes on after Options, and after Mute', async ({ page, arcade }) => {
  const game = await arcade.start({ questions: numberedWords(1) });
  await objectsIn(game).click();
  const field = game.getByRole('textbox', { name: 'Your answer' });
  await expect(field).toBeFocused();
  for (const visit of [...VISITS, () => button(game, 'Mute').click()]) {
    await visit(game, page);
    await page.keyboard.type('a');
  }
  await page.keyboard.press('Enter');
  await expect(questionIn(game)).toContainText('Not aaaa.');
});

test('Hurkle takes a guess after Options', async ({ page, arcade }) => {
  const game = await arcade.start({ game: 'hurkle' });
  await page.keyboard.type('3,');
  await VISITS[0]!(game, page);
  await page.keyboard.type('4\n');
  await expect(game.getByRole('listitem')).toHaveText([/^\(3, 4\)/]);
});

test('the piece waits while Options is open, but a question’s time runs on', async ({
  page,
  arcade,
}) => {
  await page.clock.install();
  const game = await arcade.start({ game: 'tetri', settings: { questionEvery: 2 } });
  await options(game).click();
  await expect(game.getByLabel('Look')).toBeVisible();
  for (let row = 0; row < 20; row++) await page.clock.fastForward(2000);
  await expect(factIn(game, 'Score')).toHaveText('0');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Space');

  const right = await rightAnswer(game);
  await options(game).click();
  await expect(game.getByLabel('Look')).toBeVisible();
  await page.clock.fastForward('30:00');
  await options(game).click();
  await typeAnswer(game, right);
  await expect.poll(arcade.answers).toHaveLength(1);
  expect((await arcade.answers())[0]!.last_key_ms).toBeGreaterThanOrEqual(30 * 60_000);
});
