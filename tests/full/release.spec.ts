import type { FrameLocator, Locator } from '@playwright/test';
import { expect, open, test } from '../support/fixtures';
import { button } from '../support/game-frame';
import { objectsIn, questionIn } from '../support/maze-player';
import { type Release, restoreRelease } from '../support/release';

let release: Release;
test.beforeAll(async () => void (release = await restoreRelease(1)));
test.afterAll(() => release.stop());

const ENDINGS: Record<string, (replay: FrameLocator) => Locator> = {
  Sevens: (replay) => replay.getByRole('img', { name: '9 of 9 answered' }),
  'Own questions': (replay) => replay.getByRole('img', { name: '7 of 7 answered' }),
  TETRI: (replay) => replay.getByText(/aborted/i),
  Hurkle: (replay) => replay.getByText(/was at \(\d+, \d+\)/),
};

test('a round of each game from format 1 replays to its last move', async ({ page }) => {
  const { course, server } = release;
  for (const [title, ending] of Object.entries(ENDINGS)) {
    const link = release.link(title);
    const [round] = await server.sql(
      'SELECT move_count FROM rounds WHERE activity_id = $1 AND number = 1 AND finished_at IS NOT NULL ORDER BY started_at',
      [link.custom.activity],
    );
    const report = await open(page, course, course.teacher, link);
    await report.getByRole('link', { name: 'Pat Pupil' }).first().click();
    await report.getByRole('link', { name: 'Replay round 1' }).click();
    const position = report.getByRole('slider', { name: 'Position' });
    await expect(position).toBeEnabled();
    await position.press('End');
    await expect(position).toHaveValue(String(round!.move_count));
    await expect(ending(report).first()).toBeVisible();
  }
});

test('a half-played round of a teacher’s questions from format 1 goes on', async ({ page }) => {
  const { course, pupil, link } = release;
  const game = await open(page, course, pupil('Penny'), link('Own questions'));
  await expect(game.getByText('Your round is waiting')).toBeVisible();
  await button(game, 'Start').click();
  await expect(game.getByRole('img', { name: '3 of 7 answered' })).toBeVisible();
  await objectsIn(game).first().click();
  await expect(questionIn(game)).toBeVisible();
});
