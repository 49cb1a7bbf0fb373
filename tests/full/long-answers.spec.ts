import type { Page } from '@playwright/test';
import { expect } from '../support/fixtures';
import { button } from '../support/game-frame';
import { questionIn, rightAnswer, typeAnswer } from '../support/maze-player';
import { type Arcade, stopClock, test } from '../support/start-game';

const EIGHTS = { source: { kind: 'arithmetic' as const, tables: [8] } };

/** Opens 6 × 8, with the clock stopped. */
async function askSixEights(page: Page, arcade: Arcade) {
  await page.clock.install();
  const game = await arcade.start(EIGHTS);
  await button(game, 'Go to 6').click();
  await expect(questionIn(game)).toBeVisible();
  return { game, wait: await stopClock(page) };
}

for (const device of ['keyboard', 'pad']) {
  test(`128 for 6 × 8 is one miss on the ${device}, at any even pace`, async ({ page, arcade }) => {
    const { game, wait } = await askSixEights(page, arcade);
    const type = async (digits: string, gapMs: number): Promise<void> => {
      for (const digit of digits) {
        await (device === 'pad' ? button(game, digit).click() : page.keyboard.press(digit));
        await wait(gapMs);
      }
    };
    await type('128', 200);
    await wait(1200);
    await expect(questionIn(game)).toContainText('Not 128.');
    await type('128999', 1500);
    await wait(2000);
    await type('48', 100);
    await expect(questionIn(game)).toBeHidden();
    await expect
      .poll(async () =>
        (await arcade.answers()).map((row) => [row.typed, row.last_key_ms - row.first_key_ms]),
      )
      .toEqual([
        ['128', 400],
        ['1289', 7500],
        ['48', 100],
      ]);
  });
}

test('a miss cannot be erased unseen, and may be put right at once', async ({ page, arcade }) => {
  const { game, wait } = await askSixEights(page, arcade);
  await typeAnswer(game, 46);
  await page.keyboard.press('Backspace');
  await expect(questionIn(game)).toContainText('Not 46.');
  await page.keyboard.type('128');
  await wait(300);
  await page.keyboard.type('48');
  await expect(questionIn(game)).toBeHidden();
  await wait(100);
  await expect
    .poll(arcade.answers)
    .toMatchObject([
      { typed: '46' },
      { typed: '128' },
      { typed: '48', first_key_ms: 300, last_key_ms: 300 },
    ]);
});

test('digits after a right answer never reach the next question', async ({ page, arcade }) => {
  await page.clock.install();
  const game = await arcade.start({ ...EIGHTS, accommodations: { noSteering: true } });
  const right = await rightAnswer(game);
  const wait = await stopClock(page);
  await typeAnswer(game, right);
  for (let spare = 0; spare < 6; spare++) {
    await wait(900);
    await page.keyboard.press('0');
  }
  await page.clock.resume();
  await expect(questionIn(game).getByRole('textbox')).toHaveValue('');
  await expect(questionIn(game)).toContainText('Type the missing number');
  expect(await arcade.answers()).toHaveLength(1);
});

for (const [leaving, leave] of [
  ['a reload', 'location.reload()'],
  ['a page that closes with no beforeunload, as on iOS,', `dispatchEvent(new Event('pagehide'))`],
] as const) {
  test(`${leaving} keeps a miss that waited for another digit`, async ({ page, arcade }) => {
    const { game } = await askSixEights(page, arcade);
    await typeAnswer(game, 46);
    await page.frame('tool')!.evaluate(leave);
    await expect.poll(arcade.answers).toMatchObject([{ typed: '46' }]);
  });
}
