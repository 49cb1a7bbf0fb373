import { expect, type FrameLocator, type Locator, type Page } from '@playwright/test';
import type { Launched } from '@/lib/practice-lms/visitor';
import { button, type Screen } from '../support/game-frame';
import {
  objectsIn,
  questionIn,
  rightAnswer,
  solveObjects,
  typeAnswer,
} from '../support/maze-player';
import type { TestServer } from '../support/server';
import { openActivity } from './pages';

// What people do in Fact Arcade, inside Moodle's frame.

/** Answers the first `misses` questions wrongly at first, and gives what it typed. */
export async function playRound(game: FrameLocator, misses: number): Promise<number[]> {
  await button(game, 'Start').click();
  const typed: number[] = [];
  while (typed.length < misses) {
    await objectsIn(game).last().click();
    const answer = await rightAnswer(game);
    const wrong = answer % 10 === 0 ? answer + 2 : answer - 1;
    await typeAnswer(game, wrong);
    await expect(questionIn(game)).toContainText(`Not ${wrong}`);
    await typeAnswer(game, answer);
    await expect(questionIn(game)).toBeHidden();
    typed.push(wrong);
  }
  await solveObjects(game);
  await expect(game.getByText(`${9 - misses} of 9 right at first try`)).toBeVisible();
  await expect(game.getByText('Saved')).toBeVisible();
  return typed;
}

/** Opens an activity, for play through the API, which is quicker. */
export async function launch(page: Page, activity: string): Promise<Launched> {
  // The address works only once, so borrow the token that the game itself sends.
  const asking = page.waitForResponse(/\/api\/play\b/);
  await openActivity(page, activity);
  const request = (await asking).request();
  const token = request.headers().authorization!.replace('Bearer ', '');
  return { destination: new URL('/', request.url()), token, cookie: '' };
}

/** Waits until the server has nothing left to do, so that a test can say what it did not send. */
export async function jobsDone(server: TestServer): Promise<void> {
  const due = `SELECT FROM graphile_worker.jobs WHERE run_at < now() + interval '10 s'`;
  await expect.poll(() => server.sql(due), { intervals: [10] }).toEqual([]);
}

export async function chooseNoGrade(picker: FrameLocator): Promise<void> {
  await picker.locator('summary', { hasText: 'Grade' }).click();
  await picker.getByRole('radio', { name: 'No grade' }).check();
}

export const classRow = (report: Screen, name: string): Locator =>
  report.getByRole('table', { name: 'Class' }).getByRole('row', { name });

/** Opens the report again until it passes: rosters and grades travel in the background. */
export async function reportWhere(
  teacher: Page,
  activity: string,
  check: (report: FrameLocator) => Promise<void>,
): Promise<FrameLocator> {
  await expect(async () => {
    const report = await openActivity(teacher, activity);
    await expect(report.getByText('Try the game')).toBeVisible();
    await check(report);
  }).toPass();
  return teacher.frameLocator('#contentframe');
}
