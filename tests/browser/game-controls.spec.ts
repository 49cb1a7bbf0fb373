import type { FrameLocator, Locator } from '@playwright/test';
import { expect } from '../support/fixtures';
import { button } from '../support/game-frame';
import { objectsIn, questionIn, rightAnswer, typeAnswer } from '../support/maze-player';
import { PHONE, resizeFrame, SHORT_FRAME, stopClock, test } from '../support/start-game';
import { factIn } from '../support/tetri-player';

const field = (game: FrameLocator, name: string): Locator =>
  game.getByRole('textbox', { name, exact: true });

/** A written answer is sent by a timer, so a stopped clock must run on until its verdict comes. */
async function untilShown(part: Locator, wait: (ms: number) => Promise<void>): Promise<void> {
  await expect.poll(() => wait(100).then(() => part.isVisible())).toBe(true);
}

test('with no steering, the token walks on from an empty cell', async ({ page, arcade }) => {
  await page.clock.install();
  const game = await arcade.start({ accommodations: { noSteering: true } });
  await typeAnswer(game, await rightAnswer(game));
  // The upper left cell never holds a prize.
  const walls = game.locator('.maze-walls');
  const { x, y } = (await walls.evaluate((svg) => svg.getBoundingClientRect().toJSON())) as DOMRect;
  await walls.dispatchEvent('click', { clientX: x + 10, clientY: y + 10 });
  await expect(questionIn(game)).toBeVisible();
});

test('neither a double click nor a held key aborts TETRI', async ({ page, arcade }) => {
  const game = await arcade.start({ game: 'tetri' });
  await button(game, 'Pause').click();
  for (const size of [PHONE, SHORT_FRAME]) {
    await resizeFrame(page, size);
    await button(game, 'Abort game').dblclick();
    await expect(game.getByRole('group', { name: 'Paused' })).toBeVisible();
    await button(game, 'Resume').click();
    await button(game, 'Pause').click();
  }
  await button(game, 'Abort game').focus();
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await button(game, 'Yes, end it').click();
  await expect(button(game, 'Same')).toBeVisible();
});

test('a wrong choice pressed twice is one miss', async ({ page, arcade }) => {
  await page.clock.install();
  const questions = [{ kind: 'true-false' as const, prompt: 'Bats are birds.', right: false }];
  const game = await arcade.start({ questions });
  await objectsIn(game).click();
  await expect(questionIn(game)).toBeVisible();
  const wait = await stopClock(page);
  await page.keyboard.press('1');
  await untilShown(questionIn(game).getByText('Not True.'), wait);
  await page.keyboard.press('1');
  await page.clock.resume();
  await button(game, 'False').click();
  await expect.poll(arcade.answers).toMatchObject([{ typed: 'true' }, { typed: 'false' }]);
});

test('the second half of a double click misses what the first brought up', async ({ arcade }) => {
  const game = await arcade.start({ game: 'tetri', size: PHONE });
  await button(game, 'Pause').click();
  const resume = button(game, 'Resume');
  await resume.click({ trial: true });
  const isControlHit = await resume.evaluate(async (pressed: HTMLElement) => {
    pressed.click();
    await Promise.resolve();
    const { x, y } = document.querySelector('.tetri-drop')!.getBoundingClientRect();
    return document.elementFromPoint(x + 20, y + 20)!.closest('button') !== null;
  });
  expect(isControlHit).toBe(false);
  await button(game, 'Drop').click();
  await expect(factIn(game, 'Score')).toHaveText('1');
});

test('a box in Hurkle starts afresh when it is tapped', async ({ page, arcade }) => {
  const game = await arcade.start({ game: 'hurkle', settings: { layout: 'quadrants', side: 99 } });
  const x = field(game, 'x');
  const retype = async (keys: string[]): Promise<void> => {
    await x.click();
    for (const key of keys) await button(game, key).click();
  };
  await retype(['Minus', '3']);
  await retype(['4']);
  await expect(x).toHaveValue('4');
  await retype(['4', '5']);
  await expect(x).toHaveValue('45');
  await retype(['Minus', '3']);
  await retype(['Minus', '7']);
  await expect(x).toHaveValue('-7');
  await x.click();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('2');
  await expect(x).toHaveValue('2');
});

test('pressing Guess again leaves the clue in view', async ({ page, arcade }) => {
  const game = await arcade.start({ game: 'hurkle', settings: { side: 100 } });
  await page.keyboard.type('0,0\n');
  await expect(game.getByRole('listitem')).toHaveCount(1);
  const clue = (await game.getByRole('status').textContent())!;
  await page.keyboard.press('Enter');
  await page.keyboard.type('5');
  await expect(field(game, 'x')).toHaveValue('5');
  await expect(game.getByRole('status')).toHaveText(clue);
});

test('TETRI holds a piece while the feedback on its question is read', async ({ page, arcade }) => {
  await page.clock.install();
  const feedback = 'They have fur, and feed their young on milk. '.repeat(4).trim();
  const game = await arcade.start({
    game: 'tetri',
    settings: { questionEvery: 2 },
    questions: [{ kind: 'true-false', prompt: 'Bats are mammals.', right: true, feedback }],
  });
  await page.keyboard.press('Space');
  await expect(button(game, 'True')).toBeVisible();
  const wait = await stopClock(page);
  await button(game, 'True').click();
  const shown = game.locator('.question-feedback');
  await untilShown(shown, wait);
  await wait(3000);
  await expect(shown).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await expect(shown).toBeHidden();
});
