import { expect } from '../support/fixtures';
import { button } from '../support/game-frame';
import { missOnce, objectsIn, questionIn, solveObjects } from '../support/maze-player';
import { coachedOn, hintIn } from '../support/screens/hint-screens';
import { launch, type Scene } from '../support/screens/scene';
import { PHONE, SHORT_FRAME, stopClock, test } from '../support/start-game';

declare const speech: { saying: string };

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test.beforeEach(({ page }) =>
  page.addInitScript(`
    window.speech = { saying: '' };
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: 'en-GB', localService: true }];
    speechSynthesis.speak = ({ text }) => (speech.saying += text);
    speechSynthesis.cancel = () => (speech.saying = '');`),
);

for (const [name, size, readAloud] of [
  ['maze', SHORT_FRAME, false],
  ['tetri', PHONE, true],
] as const) {
  test(`the ${name} hints, works the answer out, covers it and has it recalled, with no network`, async ({
    page,
    arcade,
  }) => {
    await page.clock.install();
    const fetched = page.waitForEvent('requestfinished', (each) => /coaching-/.test(each.url()));
    const game = await arcade.open({
      ...coachedOn(name, [7, 8]),
      size,
      accommodations: { readAloud },
    });
    await fetched;
    await button(game, 'Start').click();
    if (name === 'maze') await objectsIn(game).first().click();
    const [question, hint, body] = [questionIn(game), hintIn(game), game.locator('body')];
    const saying = (): Promise<string> => body.evaluate(() => speech.saying);
    const told = game.locator('.player > [aria-live]');
    const fiveKey = question.getByRole('button', { name: '5' });
    const keyPlace = await fiveKey.boundingBox();
    await page.context().setOffline(true);

    await page.keyboard.type('15\n');
    await expect(hint).toContainText(
      'Think of equal groups. Start with 5 × 8 = 40. Two more eights.',
    );
    await expect(hint.getByRole('img', { name: 'Groups of dots' })).toBeVisible();
    await expect(question.getByRole('group')).toHaveCount(0);
    await expect(told).toContainText('Start with 5 times 8 equals 40. Two more eights.');
    expect(await hint.textContent()).not.toContain('56');
    expect(await fiveKey.boundingBox()).toEqual(keyPlace);
    if (!readAloud) {
      expect(await saying()).toBe('');
      await button(game, 'Read the hint aloud').click();
    }
    await expect.poll(saying).toContain('Two more eights.');

    await page.keyboard.type('54\n');
    await expect(hint).toContainText('5 × 8 = 40 2 × 8 = 16 40 + 16 = 56');
    await expect(told).toContainText('7 times 8 equals 56.');
    if (!readAloud) await button(game, 'Read the hint aloud').click();
    await expect.poll(saying).toContain('7 times 8 equals 56.');
    await page.keyboard.type('56');
    await expect(fiveKey).toBeDisabled();
    await expect(question.getByRole('textbox')).toHaveValue('');
    expect(await fiveKey.boundingBox()).toEqual(keyPlace);

    await page.clock.fastForward(600_000);
    await page.keyboard.press('Enter');
    await expect(told).toHaveText('Now type it from memory.');
    const left = [game.locator('main').ariaSnapshot(), hint.textContent(), saying()];
    expect((await Promise.all(left)).join()).not.toMatch(/56|16/);
    expect(await fiveKey.boundingBox()).toEqual(keyPlace);
    await page.context().setOffline(false);
    await page.keyboard.type('56');
    await expect(hint).toBeHidden();

    await expect.poll(arcade.answers).toMatchObject([
      { typed: '15', help: null },
      { typed: '54', help: 'hint' },
      { typed: '56', help: 'worked' },
    ]);
    expect((await arcade.answers())[2]!.last_key_ms).toBeLessThan(600_000);
  });
}

test('a round resumes at its hint or working, though the hints were slow to come, and replays them', async ({
  page,
  course,
  server,
}) => {
  const scene = { page, course, server } as Scene;
  const link = await course.assign(coachedOn('tetri', [7, 8]));
  const countAnswers = async (): Promise<number> =>
    (await server.sql('SELECT FROM answers WHERE activity_id = $1', [link.custom.activity])).length;
  async function resumeAfter(answers: number): Promise<void> {
    await expect.poll(countAnswers).toBe(answers);
    await page.reload();
    await button(page, 'Start').click();
  }
  await page.route('**/coaching-*', (route) => route.abort(), { times: 1 });
  await launch(scene, course.pupil, link);
  await button(page, 'Start').click();
  await expect(questionIn(page)).toBeVisible();
  await page.keyboard.type('65\n');
  await expect(hintIn(page)).toContainText('Write the tens first.');
  await resumeAfter(1);
  await expect(hintIn(page).getByRole('img', { name: 'Rods and cubes' })).toBeVisible();

  await page.keyboard.type('65\n');
  await button(page, 'Cover it').click();
  await resumeAfter(2);
  await expect(questionIn(page).getByRole('textbox')).toBeDisabled();
  await button(page, 'Cover it').click();
  await button(page, 'Look again').click();
  await expect(hintIn(page)).toContainText('7 × 8 = 56');
  await expect(questionIn(page).getByRole('textbox')).toBeDisabled();

  const [round] = await server.sql<{ id: string }>('SELECT id FROM rounds WHERE activity_id = $1', [
    link.custom.activity,
  ]);
  await launch(scene, course.teacher, 'course-menu');
  await page.goto(`${page.url().replace(/[?#].*/, '')}/rounds/${round!.id}`);
  await expect(page.getByRole('slider')).toBeEnabled();
  await page.getByRole('slider').press('End');
  await expect(hintIn(page)).toContainText('40 + 16 = 56');
  await expect(hintIn(page).getByRole('button')).toHaveCount(0);
  await page.getByRole('slider').press('ArrowLeft');
  await expect(hintIn(page)).toContainText('Write the tens first.');
});

test('the answer is still shown, covered and recalled where the hints never come', async ({
  page,
  arcade,
}) => {
  await page.route('**/coaching-*', (route) => route.abort());
  await page.clock.install();
  const game = await arcade.start(coachedOn('tetri', [7, 8]));
  await expect(questionIn(game)).toBeVisible();
  await page.keyboard.type('54\n');
  await expect(questionIn(game)).toContainText('Try again!');
  await expect(hintIn(game)).toBeHidden();
  await page.keyboard.type('54\n');
  await expect(hintIn(game)).toContainText('7 × 8 = 56');
  await page.clock.fastForward(1000);
  await page.keyboard.press('Space');
  await expect(hintIn(game)).not.toContainText('56');
  await page.keyboard.type('56');
  await expect(questionIn(game)).toBeHidden();
});

test('an Enter that comes just after the verdict leaves the working on show', async ({
  page,
  arcade,
}) => {
  await page.clock.install();
  const game = await arcade.start(coachedOn('tetri', [7, 8]));
  await expect(questionIn(game)).toBeVisible();
  await page.keyboard.type('15\n');
  await expect(hintIn(game)).toBeVisible();
  const runClock = await stopClock(page);
  await page.keyboard.type('54');
  await runClock(1500);
  await expect(button(game, 'Cover it')).toBeFocused();
  await page.keyboard.press('Enter');
  await runClock(1000);
  await expect(hintIn(game)).toContainText('7 × 8 = 56');
  await page.keyboard.press('Enter');
  await expect(hintIn(game)).not.toContainText('56');
});

test('a bonus prize is read aloud, and the verdict before it does not cut that short', async ({
  arcade,
}) => {
  const game = await arcade.start({
    settings: { objects: 3, quiz: { coach: true } },
    accommodations: { readAloud: true },
  });
  await solveObjects(game, 2);
  await objectsIn(game).click();
  await missOnce(game);
  await expect
    .poll(() => game.locator('body').evaluate(() => speech.saying))
    .toBe('Now get the bonus prize!');
});
