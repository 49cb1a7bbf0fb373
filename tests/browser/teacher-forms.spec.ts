import type { FrameLocator, Page } from '@playwright/test';
import type { Opening } from '@/lib/play/protocol';
import type { Link, Member } from '@/lib/practice-lms/model';
import { readApi } from '@/lib/practice-lms/visitor';
import { assignInPicker, expect, expectAccessible, open, test } from '../support/fixtures';
import { button } from '../support/game-frame';
import type { TestCourse } from '../support/lms-course';
import { dialogButton, openSets } from '../support/set-pages';
import { makeSet, numberedWords } from '../support/sets';

const STALE = /changed in another tab, or by a colleague/;
const table = (form: FrameLocator, name: string) =>
  form.getByRole('checkbox', { name, exact: true });
const inFrame = (page: Page, action: () => void) => page.frame('tool')!.evaluate(action);

async function opening(course: TestCourse, link: Link, pupil: Member): Promise<Opening> {
  return readApi<Opening>(await course.launch(pupil, link), '/api/play/opening');
}

async function follow(page: Page, course: TestCourse, link: Link, name: string | RegExp) {
  const frame = await open(page, course, course.teacher, link);
  await frame.getByRole('link', { name }).click();
  return frame;
}

/** Holds the page's saves back until the function that it gives is called. */
async function holdSaves(page: Page): Promise<{ release(): void; count(): number }> {
  let [release, count] = [(): void => undefined, 0];
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/api/{assign,reports}/**', async (route) => {
    count++;
    await released;
    await route.continue();
  });
  return { release, count: () => count };
}

test('after Back and a reload, the settings are saved for the pupil on show', async ({
  page,
  course,
}) => {
  const link = await course.assign();
  const [pat, penny] = course.pupils as [Member, Member];
  await Promise.all([pat, penny].map((pupil) => course.launch(pupil, link)));
  const form = await follow(page, course, link, 'Settings');
  const chosen = form.getByLabel('Settings for').locator(':checked');
  await form.getByLabel('Settings for').selectOption('Penny Pupil');
  await form.getByRole('link', { name: 'Overview' }).click();
  await expect(form.getByLabel('Settings for')).toBeHidden();
  await inFrame(page, () => history.back());
  await expect(chosen).toHaveText('Penny Pupil');
  await form.getByLabel('Larger text').check();
  await button(form, 'Save').click();
  await expect(form.getByText('Saved.')).toBeVisible();
  expect((await opening(course, link, penny)).accommodations.largeText).toBe(true);
  expect((await opening(course, link, pat)).accommodations.largeText).toBe(false);

  await inFrame(page, () => location.reload());
  await expect(form.getByText('Saved.')).toBeHidden();
  await expect(chosen).toHaveText('Penny Pupil');
  await expect(form.getByLabel('Larger text')).toBeChecked();
});

test('a second tab’s settings are not undone without a warning', async ({ page, course }) => {
  const link = await course.assign();
  const given = async () => (await opening(course, link, course.pupil)).accommodations;
  const first = await follow(page, course, link, 'Settings');
  await first.getByLabel('Larger text').check();
  const second = await follow(await page.context().newPage(), course, link, 'Settings');
  await second.getByLabel('Hide the clock').check();
  await button(second, 'Save').dblclick();
  await expect(second.getByText('Saved.')).toBeVisible();

  await button(first, 'Save').click();
  await expect(first.getByText(STALE)).toContainText('The whole class');
  await expectAccessible(page);
  expect(await given()).toMatchObject({ hideClock: true, largeText: false });
  await button(first, 'Drop my changes and show theirs').click();
  await expect(first.getByLabel('Hide the clock')).toBeChecked();
  await expect(first.getByLabel('Larger text')).not.toBeChecked();
  await first.getByLabel('No steering').check();
  await button(first, 'Save').click();
  await expect(first.getByText('Saved.')).toBeVisible();

  await second.getByLabel('Hide the clock').uncheck();
  await button(second, 'Save').click();
  await button(second, 'Save mine instead').click();
  await expect(second.getByText('Saved.')).toBeVisible();
  expect(await given()).toMatchObject({ hideClock: false, noSteering: false });
});

test('a second tab’s edit of an activity is not undone without a warning', async ({
  page,
  course,
}) => {
  const link = await course.assign();
  const title = async () => (await opening(course, link, course.pupil)).title;
  const first = await follow(page, course, link, /^Edit/);
  await first.getByLabel('Title').fill('Mine');
  const second = await follow(await page.context().newPage(), course, link, /^Edit/);
  await second.getByLabel('Title').fill('Theirs');
  await button(second, 'Save').click();
  await expect(second.getByRole('heading', { name: 'Theirs', exact: true })).toBeVisible();

  await button(first, 'Save').click();
  await expect(first.getByText(STALE)).toBeVisible();
  expect(await title()).toBe('Theirs');
  await button(first, 'Save mine instead').click();
  await expect.poll(title).toBe('Mine');
});

test('an edit shows what it will save after Back, and takes no change while it is being saved', async ({
  page,
  course,
}) => {
  const link = await course.assign({ source: { kind: 'arithmetic', tables: [7] } });
  const form = await follow(page, course, link, /^Edit/);
  await form.getByLabel('Preset').selectOption('Division facts');
  await form.getByLabel('Title').fill('Left behind');
  await form.getByRole('link', { name: 'Cancel' }).click();
  await expect(form.getByRole('link', { name: /^Edit/ })).toBeVisible();
  await inFrame(page, () => history.back());
  await expect(form.getByLabel('Title')).toBeEnabled();
  await expect(form.getByLabel('Title')).toHaveValue('Times tables');
  await expect(form.getByRole('checkbox', { name: 'Divide' })).not.toBeChecked();
  await expect(table(form, '7')).toBeChecked();

  const saves = await holdSaves(page);
  await button(form, 'Save').dblclick();
  await expect(table(form, '8')).toBeDisabled();
  saves.release();
  await expect(form.getByRole('link', { name: /^Edit/ })).toBeVisible();
  expect(saves.count()).toBe(1);
});

test('a suggested title follows an edit, and the teacher’s own does not', async ({
  page,
  course,
}) => {
  const link = await assignInPicker(page, course, (picker) => table(picker, '7').check());
  const form = await follow(page, course, link, /^Edit/);
  await table(form, '8').check();
  await table(form, '7').uncheck();
  await expect(form.getByLabel('Title')).toHaveValue('Maze: multiplication (8)');
  await form.getByLabel('Title').fill('Friday');
  await table(form, '9').check();
  await button(form, 'Save').click();
  await expect(form.getByRole('heading', { name: 'Friday', exact: true })).toBeVisible();
});

test('the picker says what will be asked', async ({ page, course }) => {
  await makeSet(await course.launch(course.teacher, 'picker'), numberedWords(1));
  const picker = await open(page, course, course.teacher, 'picker');
  await expect(picker.getByText('Asks 1 × 2 to 9 × 9.')).toBeVisible();
  await table(picker, '12').check();
  await expect(picker.getByText('Asks 1 × 12 to 12 × 12.')).toBeVisible();
  await picker.getByRole('checkbox', { name: 'Add' }).check();
  await table(picker, '15').check();
  await expect(picker.getByText('in tables 12 and 15 only')).toBeVisible();
  await table(picker, '12').uncheck();
  await expect(picker.getByText('Asks 1 + 15 to 9 + 15.')).toBeVisible();
  await expect(picker.getByText('No multiplication will be asked')).toBeVisible();
  await expect(picker.getByLabel('Title')).toHaveAttribute('placeholder', 'Maze: addition (15)');
  await expect(picker.getByText('The blank is')).toHaveCount(0);
  await picker.getByText('Range and missing numbers').click();
  await picker.getByRole('checkbox', { name: '3 + ? = 7' }).check();
  await expect(picker.getByText('The blank is the answer or the second number.')).toBeVisible();

  await picker.getByRole('radio', { name: 'My own questions' }).check();
  await picker.getByRole('combobox').first().selectOption({ index: 1 });
  await expect(picker.getByText('a round asks only that one')).toBeVisible();
});

test('adaptive practice suggests a grade rule, and leaves a chosen one alone', async ({
  page,
  course,
}) => {
  const picker = await open(page, course, course.teacher, 'picker');
  const adaptive = picker.getByLabel('Practise what each pupil needs');
  const rule = picker.locator('summary', { hasText: 'Grade' });
  await adaptive.check();
  await expect(rule).toContainText('Finishing');
  await adaptive.uncheck();
  await expect(rule).toContainText('Right at first try');
  await rule.click();
  await picker.getByRole('radio', { name: 'Right within a time limit' }).check();
  await adaptive.check();
  await adaptive.uncheck();
  await expect(rule).toContainText('Right within a time limit');
});

test('the picker asks before a reload loses its choices, and not on assigning', async ({
  page,
  course,
}) => {
  const picker = await open(page, course, course.teacher, 'picker');
  const seven = table(picker, '7');
  let warnings = 0;
  page.on('dialog', (dialog) => void dialog.dismiss().then(() => warnings++));
  await seven.check();
  await seven.evaluate(() => location.reload());
  await expect.poll(() => warnings).toBe(1);
  await button(picker, 'Assign').click();
  await expect(page.getByRole('heading', { name: 'Activities' })).toBeVisible();
  expect(course.record.links).toMatchObject([{ title: 'Maze: multiplication (7)' }]);
});

test('a double click on any button acts once, but turns two pages', async ({ page, course }) => {
  await makeSet(await course.launch(course.teacher, 'picker'), numberedWords(60));
  const frame = await openSets(page, course);
  await button(frame, 'Edit').click();
  await button(frame, 'Next').dblclick();
  await expect(frame.getByText('51–60 of 60')).toBeVisible();
  await dialogButton(frame, 'Close').click();

  await frame.getByRole('link', { name: 'Live' }).click();
  // Until its script has come, the button does nothing.
  await page.waitForResponse('**/api/reports/live*');
  await button(frame, 'Pause').dblclick();
  await expect(button(frame, 'Resume')).toBeVisible();
});

test('assigning again after a lost reply leaves one activity', async ({ page, course }) => {
  await page.route('**/api/assign?*', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  const link = await assignInPicker(page, course, async (picker) => {
    await button(picker, 'Assign').click();
    await expect(picker.getByText('The server didn’t answer')).toBeVisible();
    await table(picker, '7').check();
  });
  expect((await opening(course, link, course.pupil)).title).toBe('Maze: multiplication (7)');
  const overview = await open(page, course, course.teacher, 'course-menu');
  await expect(overview.getByRole('link', { name: /^Maze/ })).toHaveCount(1);
});
