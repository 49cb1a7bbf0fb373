import { expect, type Locator } from '@playwright/test';
import { button, expectNoScrolling } from '../support/game-frame';
import {
  objectsIn,
  questionIn,
  rightAnswer,
  solveObjects,
  typeAnswer,
} from '../support/maze-player';
import { NEW_WINDOW, openWithoutFrameCookies, pressForNewPage } from '../support/no-frame-cookies';
import { picture, test } from './fixtures';
import * as moodle from './pages';
import { classRow } from './tool';

test('in a Chromebook’s window, “Assign” is in view and a game fits, or fills the screen', async ({
  course,
  toolId,
  teacher,
  pupil,
}) => {
  const picker = await moodle.openPicker(teacher, course.id, toolId);
  await expect(button(picker, 'Assign')).toBeInViewport({ ratio: 1 });
  await picture(teacher, 'picker');
  const activity = await course.assign();
  // Its badges leave the frame at its shortest.
  await moodle.completeOnGrade(teacher, activity);

  const game = await moodle.openActivity(pupil, activity);
  const height = () => game.locator('html').evaluate(() => innerHeight);
  const fits = async (screen: string, control: Locator): Promise<void> => {
    await expect(control).toBeInViewport({ ratio: 1 });
    await picture(pupil, screen);
    await expectNoScrolling(game);
  };
  await fits('start', button(game, 'Start'));
  expect(await height()).toBeLessThan(350);
  await button(game, 'Start').click();
  await objectsIn(game).first().click();
  await fits('question', questionIn(game));
  await typeAnswer(game, await rightAnswer(game));
  await expect(questionIn(game)).toBeHidden();

  await button(game, 'Full screen').click();
  await expect.poll(height).toBeGreaterThanOrEqual(600);
  await solveObjects(game, 1);
  await picture(pupil, 'full-screen');
  await button(game, 'Leave full screen').click();
  await expect.poll(height).toBeLessThan(350);
  await solveObjects(game);
  await expect(game.getByText('Saved')).toBeVisible();
  await fits('end', button(game, 'Play again'));

  const report = await moodle.openActivity(teacher, activity);
  const ownTab = report.getByText('Open in a new tab');
  await expect(ownTab).toBeInViewport();
  await picture(teacher, 'report');
  const tab = await pressForNewPage(ownTab);
  await expect(classRow(tab, course.player)).toContainText('100%');
  await tab.close();
});

test('with no cookie or storage in the frame, the picker and the game take one more click', async ({
  course,
  toolId,
}, testInfo) => {
  const context = await openWithoutFrameCookies(testInfo.outputPath('profile'));
  const page = await context.newPage();
  await moodle.signIn(page, 'teacher');
  const picker = await moodle.openPicker(page, course.id, toolId);
  await picker.getByRole('link', NEW_WINDOW).click();
  await button(picker, 'Assign').click();
  const added = await moodle.saveActivity(page);

  await context.clearCookies({ name: 'MoodleSession' });
  await moodle.signIn(page, 'p1');
  const frame = await moodle.openActivity(page, added);
  const window = await pressForNewPage(frame.getByRole('link', NEW_WINDOW));
  await expect(button(window, 'Start')).toBeVisible();
  await picture(page, 'new-window');
  await context.close();
});
