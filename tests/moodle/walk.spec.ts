import { writeFileSync } from 'node:fs';
import { expect, type FrameLocator, type Page, test } from '@playwright/test';
import { playMaze } from '../support/lms-play';
import {
  objectsIn,
  questionIn,
  rightAnswer,
  solveObjects,
  typeAnswer,
} from '../support/maze-player';
import { NEW_WINDOW, openWithoutFrameCookies, pressForNewPage } from '../support/no-frame-cookies';
import { startServer } from '../support/server';
import * as moodle from './moodle';

const { MOODLE_URL, MOODLE_PASSWORD, TOOL_PORT = '3000' } = process.env;
const COURSE = `Fact Arcade walk ${Date.now()}`;
const UNSENT = `SELECT FROM results LEFT JOIN deliveries USING (activity_id, enrolment_id)
  WHERE sent_grade IS DISTINCT FROM grade`;

/** Answers the first `misses` questions wrongly at first, and gives what it typed. */
async function playRound(game: FrameLocator, misses: number): Promise<number[]> {
  await game.getByRole('button', { name: 'Start' }).click();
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

const classRow = (report: FrameLocator, name: string) =>
  report.getByRole('table', { name: 'Class' }).getByRole('row', { name });

test('a real Moodle registers, assigns, launches, takes grades and copies', async ({
  browser,
}, testInfo) => {
  if (!MOODLE_URL || !MOODLE_PASSWORD) throw new Error('Set MOODLE_URL and MOODLE_PASSWORD.');
  const server = await startServer({ public: true, env: { PORT: TOOL_PORT } });
  expect(new URL(server.url).hostname).not.toBe(new URL(MOODLE_URL).hostname);
  const signedIn = async (username: string): Promise<Page> => {
    const page = await browser.newPage();
    await moodle.signIn(page, username);
    return page;
  };
  const [admin, teacher, pupil] = [
    await signedIn('admin'),
    await signedIn('teacher'),
    await signedIn('p1'),
  ];
  const picture = (page: Page, name: string) =>
    page.screenshot({ path: testInfo.outputPath(`${name}.png`) });

  const { stdout: invitation } = await server.cli('lms', 'invite');
  const toolId = await test.step('registration', () =>
    moodle.registerTool(admin, invitation.trim()));
  try {
    const courseId = await moodle.addCourse(admin, COURSE);
    await moodle.changeEnrolment(admin, courseId, 'teacher', 'Teacher');
    const player = await moodle.changeEnrolment(admin, courseId, 'p1', 'Student');
    const absentee = await moodle.changeEnrolment(admin, courseId, 'p2', 'Student');
    const gradesIn = (id: string) => expect.poll(() => moodle.grades(teacher, id, player));

    const activity = await test.step('deep link', async () => {
      await moodle.offerTool(teacher, courseId, toolId);
      const picker = await moodle.openPicker(teacher, courseId, toolId);
      await picker.getByRole('checkbox', { name: '7', exact: true }).click();
      await picture(teacher, 'picker');
      await picker.getByRole('button', { name: 'Assign', exact: true }).click();
      return moodle.saveActivity(teacher);
    });

    const [error] = await test.step('one miss gives 8/9', async () => {
      const game = await moodle.openActivity(pupil, activity);
      await expect(game.getByRole('button', { name: 'Start' })).toBeVisible();
      const readStorage = game.locator('body').evaluate(() => localStorage.length);
      await expect(readStorage).rejects.toThrow(/denied/);
      const typed = await playRound(game, 1);
      await picture(pupil, 'played');
      await gradesIn(courseId).toEqual(['88.89']);
      await picture(teacher, 'gradebook');
      return typed;
    });

    await test.step('the teacher sees the error and the charts', async () => {
      const report = await moodle.openActivity(teacher, activity);
      await expect(classRow(report, player)).toContainText('89%');
      await picture(teacher, 'class');
      await classRow(report, player).getByRole('link', { name: player }).click();
      const errors = report.getByRole('table', { name: 'Every error, as typed' });
      await expect(errors.getByRole('row', { name: /× 7/ })).toContainText(String(error));
      for (const name of ['Accuracy by round', 'Time by round']) {
        const chart = report.getByRole('figure', { name });
        await chart.scrollIntoViewIfNeeded();
        await expect(chart.locator('svg.recharts-surface').first()).toBeVisible();
      }
      await picture(teacher, 'charts');
    });

    await test.step('the roster shows who has not started, until they leave', async () => {
      const listed = async (count: number): Promise<void> => {
        const report = await moodle.openActivity(teacher, activity);
        await expect(classRow(report, player)).toBeVisible();
        expect(await classRow(report, absentee).count()).toBe(count);
      };
      await expect(() => listed(1)).toPass();
      await moodle.changeEnrolment(admin, courseId, 'p2', null);
      await expect(() => listed(0)).toPass();
    });

    await test.step('a duplicate starts empty, and two quick rounds end on the right grade', async () => {
      await moodle.duplicateActivity(teacher, activity);
      const [, duplicate] = await moodle.activitiesIn(teacher, courseId);
      // The address works only once, so borrow the token that the game itself sends.
      const asking = pupil.waitForRequest(/\/api\/play\b/);
      await moodle.openActivity(pupil, duplicate!);
      const token = (await asking).headers().authorization!.replace('Bearer ', '');
      const launched = { destination: new URL(server.url), token, cookie: '' };
      // Through the API, since Moodle turns down a grade only within a second of the last.
      await playMaze(launched, { misses: 3 });
      await expect.poll(() => server.sql(UNSENT), { intervals: [10] }).toEqual([]);
      await playMaze(launched, { misses: 2 });
      await gradesIn(courseId).toEqual(['88.89', '77.78']);
    });

    await test.step('a copied course has the settings, its own columns and no results', async () => {
      const copyId = await moodle.copyCourse(admin, courseId, `${COURSE} copy`);
      const [copied] = await moodle.activitiesIn(teacher, copyId);
      await gradesIn(copyId).toEqual(['-', '-']);
      await playRound(await moodle.openActivity(pupil, copied!), 4);
      await gradesIn(copyId).toEqual(['55.56', '-']);
      await gradesIn(courseId).toEqual(['88.89', '77.78']);
      const tables = await server.sql(`SELECT source->'tables' AS tables FROM activities`);
      expect(tables).toEqual([{ tables: [7] }, { tables: [7] }, { tables: [7] }]);
    });

    await test.step('with no cookie in the frame, the picker and the game take one more click', async () => {
      const context = await openWithoutFrameCookies(testInfo.outputPath('profile'));
      const page = await context.newPage();
      await moodle.signIn(page, 'teacher');
      const picker = await moodle.openPicker(page, courseId, toolId);
      await picker.getByRole('link', NEW_WINDOW).click();
      await picker.getByRole('button', { name: 'Assign', exact: true }).click();
      const added = await moodle.saveActivity(page);

      await context.clearCookies({ name: 'MoodleSession' });
      await moodle.signIn(page, 'p1');
      const frame = await moodle.openActivity(page, added);
      const window = await pressForNewPage(frame.getByRole('link', NEW_WINDOW));
      await expect(window.getByRole('button', { name: 'Start' })).toBeVisible();
      await picture(page, 'new-window');
      await context.close();
    });
  } finally {
    writeFileSync(testInfo.outputPath('server.log'), server.output());
    await moodle.removeTool(admin, toolId);
    await server.stop();
  }
});
