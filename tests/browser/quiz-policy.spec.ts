import type { Page } from '@playwright/test';
import type { QuizPolicy } from '@/lib/games/quiz-policy';
import { expect, open, test } from '../support/fixtures';
import { button } from '../support/game-frame';
import type { TestCourse } from '../support/lms-course';
import { objectsIn, questionIn, rightAnswer, typeAnswer } from '../support/maze-player';
import type { TestServer } from '../support/server';

async function openQuestion(
  { page, course, server }: { page: Page; course: TestCourse; server: TestServer },
  quiz: Partial<QuizPolicy>,
) {
  const link = await course.assign({ settings: { objects: 3, quiz } });
  const game = await open(page, course, course.pupil, link);
  await button(game, 'Start').click();
  await objectsIn(game).first().click();
  await expect(questionIn(game)).toBeVisible();
  const query =
    'SELECT typed, try, correct FROM answers WHERE activity_id = $1 ORDER BY move_number';
  return { game, stored: () => server.sql(query, [link.custom.activity]) };
}

test('where answers wait for Enter, a right one can still be added to and erased', async ({
  page,
  course,
  server,
}) => {
  const { game, stored } = await openQuestion({ page, course, server }, { judgedAsTyped: false });
  const right = await rightAnswer(game);
  await typeAnswer(game, `${right}7`);
  await expect(questionIn(game).getByRole('textbox')).toHaveValue(`${right}7`);
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await expect.poll(stored).toEqual([{ typed: String(right), try: 1, correct: true }]);
});

test('when the time is up, what is in the box counts, and an empty one is a miss', async ({
  page,
  course,
  server,
}) => {
  await page.clock.install();
  const policy = { tries: 1, judgedAsTyped: false, timeLimitMs: 60_000 };
  const { game, stored } = await openQuestion({ page, course, server }, policy);
  const right = await rightAnswer(game);
  await typeAnswer(game, right);
  await page.clock.fastForward(policy.timeLimitMs);
  await objectsIn(game).first().click();
  await expect(questionIn(game)).toBeVisible();
  await page.clock.fastForward(policy.timeLimitMs);
  await expect(game.getByText('Not this time.').first()).toBeVisible();
  await expect(objectsIn(game)).toHaveCount(1);
  await expect.poll(stored).toEqual([
    { typed: String(right), try: 1, correct: true },
    { typed: '', try: 1, correct: false },
  ]);
});
