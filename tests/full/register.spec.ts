import type { FrameLocator, Page } from '@playwright/test';
import { readApi } from '@/lib/practice-lms/visitor';
import { dayAt, mondayOf, writeDay } from '@/lib/progress/daily/calendar';
import { takePlacement } from '../support/daily';
import { noonZone, SLOW } from '../support/daily-history';
import { assignInPicker, expect, expectAccessible, open, test } from '../support/fixtures';
import { button } from '../support/game-frame';
import { playMaze } from '../support/lms-play';

const ZONE = noonZone();
const NEXT_MONDAY = mondayOf(dayAt(Date.now(), ZONE)) + 7;

test.use({ timezoneId: ZONE });

const day = (report: FrameLocator, name: string) =>
  report.getByRole('button', { name: new RegExp(`^${name}`) });
const holidays = (report: FrameLocator) =>
  report.getByRole('list', { name: 'Holidays' }).getByRole('listitem');

/** Keeps requests waiting until the function that it gives is called. */
async function holdUp(page: Page, url: string): Promise<() => void> {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => held.then(() => route.continue()));
  return release;
}

test('days pressed one after another on a slow network all become holidays, or say why not', async ({
  page,
  course,
}) => {
  const link = await course.assignDaily();
  await course.launch(course.pupil, link);
  const report = await open(page, course, course.teacher, link);
  await expect(day(report, 'Monday')).toBeEnabled();
  const release = await holdUp(page, '**/calendar/holidays');
  for (const name of ['Monday', 'Tuesday', 'Wednesday']) await day(report, name).click();
  release();
  await expect(report.getByRole('button', { pressed: true, disabled: false })).toHaveCount(3);

  await page.route('**/calendar/holidays', (route) => route.abort(), { times: 1 });
  const problem = report.getByRole('alert').filter({ hasText: 'did not answer' });
  await day(report, 'Thursday').click();
  await expect(problem).toBeVisible();
  await day(report, 'Thursday').click();
  await expect(day(report, 'Thursday')).toHaveAttribute('aria-pressed', 'true');
  await expect(problem).toBeHidden();
});

test('a time zone chosen during a slow save is not blamed on a colleague', async ({
  page,
  course,
}) => {
  const link = await course.assignDaily();
  const colleague = await course.launch(course.enrol({ role: 'teacher' }), 'picker');
  await readApi(colleague, '/api/calendar/time-zone', { timeZone: ZONE });
  const report = await open(page, course, course.teacher, link);
  await report.getByText('Holidays and time zone').click();
  const zone = report.getByLabel('Time zone');
  await zone.selectOption('Asia/Tokyo');
  const release = await holdUp(page, '**/calendar/time-zone?basedOn=*');
  await button(report, 'Save time zone').click();
  await zone.selectOption('Europe/Paris');
  release();
  await expect(report.getByText('Saved.')).toBeVisible();
  await expect(zone).toHaveValue('Asia/Tokyo');
  await zone.selectOption('Europe/Paris');
  await button(report, 'Save time zone').click();
  await expect(report.getByText('Days end at midnight, Europe/Paris time.')).toBeVisible();
});

test('a teacher reads the register, and keeps its holidays and time zone', async ({
  page,
  course,
}) => {
  const link = await assignInPicker(page, course, (picker) =>
    picker.getByRole('radio', { name: 'Daily practice' }).check(),
  );
  const pupil = await course.launch(course.pupil, link);
  await takePlacement(pupil);
  for (let round = 0; round < 4; round++) await playMaze(pupil, SLOW);

  const report = await open(page, course, course.teacher, link, 'phone');
  await expect(report.getByText(`Days end at midnight, ${ZONE} time.`)).toBeVisible();
  const pat = report.getByRole('row', { name: /^Pat Pupil/ });
  await expect(pat.getByRole('cell', { name: /^Goal met, / })).toHaveCount(1);
  await expect(pat.getByRole('cell', { name: '100%' })).toBeVisible();
  await expect(report.getByText('2 pupils yet to practise this week:')).toBeVisible();

  await report.getByRole('link', { name: 'Later' }).click();
  await expect(report.getByRole('link', { name: 'This week' })).toBeVisible();
  await expect(day(report, 'Tuesday')).toBeEnabled();
  await day(report, 'Tuesday').dblclick();
  await expect(day(report, 'Tuesday')).toHaveAttribute('aria-pressed', 'true');
  await expect(pat.getByRole('cell', { name: 'Holiday' })).toHaveCount(1);

  // A colleague marks the next day first, and changes the zone.
  const colleague = await course.launch(course.enrol({ role: 'teacher' }), 'picker');
  const wednesday = writeDay(NEXT_MONDAY + 2);
  const marking = { first: wednesday, last: wednesday, isHoliday: true };
  await readApi(colleague, '/api/calendar/holidays', marking);
  await day(report, 'Wednesday').click();
  await expect(pat.getByRole('cell', { name: 'Holiday' })).toHaveCount(2);

  await report.getByRole('link', { name: 'This week' }).click();
  await expect(report.getByRole('link', { name: 'This week' })).toBeHidden();
  await page.evaluate(() => history.back());
  await expect(day(report, 'Wednesday')).toHaveAttribute('aria-pressed', 'true');

  await report.getByText('Holidays and time zone').click();
  await report.getByLabel('First day').fill(writeDay(NEXT_MONDAY + 14));
  await report.getByLabel('Last day').fill(writeDay(NEXT_MONDAY + 14 + 365));
  await button(report, 'Add holiday').click();
  await expect(report.locator('form').getByRole('alert')).toContainText('at most 120 days');
  await expectAccessible(page);
  await report.getByLabel('Last day').fill(writeDay(NEXT_MONDAY + 25));
  await button(report, 'Add holiday').click();
  await expect(holidays(report)).toHaveCount(2);
  await holidays(report).first().getByRole('button').click();
  await expect(pat.getByRole('cell', { name: 'Holiday' })).toHaveCount(0);
  await button(report, 'Holiday week').click();
  await expect(pat.getByRole('cell', { name: 'Holiday' })).toHaveCount(7);

  await report.getByLabel('Time zone').selectOption('America/New_York');
  await readApi(colleague, '/api/calendar/time-zone', { timeZone: 'Europe/Paris' });
  await button(report, 'Save time zone').click();
  await report.locator('form').getByRole('alert').getByRole('button').last().click();
  await expect(report.getByText('Days end at midnight, America/New York time.')).toBeVisible();
});
