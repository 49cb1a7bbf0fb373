import { MAX_ROUND_MOVES } from '@/lib/play/protocol';
import { expect, open, test } from '../support/fixtures';
import { button } from '../support/game-frame';
import { visitPage } from '../support/lms-play';
import { longGame } from '../support/tetri-games';
import { factIn } from '../support/tetri-player';

test('the longest round is replayed in small parts, and opens at a given move', async ({
  page,
  course,
  server,
}) => {
  const link = await course.assign({ game: 'tetri' });
  const game = await longGame(server, await course.launch(course.pupil, link), 280_000);
  await game.answer('wrong').save();
  const scoreAtMiss = String(game.state.score);
  await game.answer('right').abort().save();
  const [miss] = await server.sql(
    'SELECT move_number FROM answers WHERE round_id = $1 AND NOT correct',
    [game.round.id],
  );
  const teacher = await course.launch(course.teacher, link);
  const { destination } = teacher;
  const coursePath = /^\/teach\/[^/]+/.exec(destination.pathname)![0];
  const address = new URL(`${coursePath}/rounds/${game.round.id}`, destination).href;

  for (const query of ['', '?move=nonsense', `?move=${MAX_ROUND_MOVES}`]) {
    const reply = await visitPage(teacher, address + query);
    expect(reply.status).toBe(200);
    expect((await reply.text()).length).toBeLessThan(400_000);
  }
  const report = await open(page, course, course.teacher, link);
  await expect(report.getByRole('link', { name: 'Pat Pupil' }).first()).toBeVisible();
  await page.frame('tool')!.goto(`${address}?move=${MAX_ROUND_MOVES}`);
  await expect(factIn(report, 'Score')).toHaveText(String(game.state.score));

  await page.frame('tool')!.goto(`${address}?move=${miss!.move_number}`);
  await expect(report.getByText('Answered 999 in 0.2 s: wrong')).toBeVisible();
  await expect(factIn(report, 'Score')).toHaveText(scoreAtMiss);
  await expect(report.getByText('Part 57 of 57')).toBeVisible();

  await report.getByRole('link', { name: 'Earlier' }).click();
  await expect(report.getByText('Part 56 of 57')).toBeVisible();
  await expect(factIn(report, 'Score')).toHaveText('0');
  await expect(button(report, 'Play')).toBeEnabled();
  await report.getByRole('link', { name: 'Next miss' }).click();
  await expect(report.getByText('Answered 999 in 0.2 s: wrong')).toBeVisible();
});
