import type { Page } from '@playwright/test';
import { pageUrl } from '@/lib/practice-lms/pages/layout';
import { press } from '../support/controls';
import {
  assignInPicker,
  expect,
  expectAccessible,
  open,
  test,
  toolFrame,
} from '../support/fixtures';
import { newCourse, type TestCourse } from '../support/lms-course';

const visit = (page: Page, { lms, record, teacher }: TestCourse, path = '') =>
  page.goto(pageUrl({ lms, course: record, member: teacher }, path));

async function openPickerFromForm(page: Page, course: TestCourse, choose: () => Promise<unknown>) {
  await visit(page, course);
  await page.getByRole('link', { name: 'Fill in the LMS’s form first' }).click();
  await page.getByLabel('Name').fill('Week 3 & <more>');
  await choose();
  await press(page, 'Choose the activity');
  return toolFrame(page);
}

async function assign(page: Page, course: TestCourse) {
  await toolFrame(page).getByRole('button', { name: 'Assign', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Activities' })).toBeVisible();
  return course.record.links.at(-1)!;
}

test('a Canvas assignment keeps its name and points, and SpeedGrader shows the work', async ({
  page,
  lms,
}) => {
  const course = newCourse(lms, { mode: 'canvas' });
  const picker = await openPickerFromForm(page, course, () => page.getByLabel('Points').fill('18'));
  await expect(picker.getByText('Set the points in Canvas')).toBeInViewport();
  const link = await assign(page, course);
  await course.play(course.pupil, link, { misses: 1 });
  await expect.poll(() => course.grade(course.pupil, link)).not.toBeNull();

  await visit(page, course, '/grades');
  await page.getByRole('link', { name: 'Week 3 & <more>' }).click();
  await expect(page.getByRole('row', { name: 'Pat Pupil' })).toContainText(/16 \/ 18.*attempt 1/s);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'SpeedGrader' }).click();
  await expect(toolFrame(page).getByRole('heading', { name: 'Pat Pupil' })).toBeVisible();
  await expect(toolFrame(page).getByText('Grade: sent')).toBeVisible();
});

test('the picker asks before a link in a Canvas module becomes an assignment', async ({
  page,
  lms,
}) => {
  const course = newCourse(lms, { mode: 'canvas' });
  for (const columns of [0, 1]) {
    const picker = await openPickerFromForm(page, course, () =>
      page.getByLabel('Add as').selectOption('A link in a module'),
    );
    const asking = picker.getByRole('checkbox', { name: 'Make it an assignment' });
    await expect(asking).toBeInViewport();
    await expect(asking).not.toBeChecked();
    if (columns > 0) await asking.check();
    await assign(page, course);
    expect(course.record.columns).toHaveLength(columns);
  }
});

test('Moodle keeps the typed name, and a declined column comes only at a click', async ({
  page,
  lms,
}) => {
  const course = newCourse(lms, { mode: 'moodle' });
  await openPickerFromForm(page, course, () => page.getByLabel('add grades').selectOption('No'));
  const link = await assign(page, course);
  expect(link.title).toBe('Week 3 & <more>');
  await course.play(course.pupil, link);

  const report = await open(page, course, course.teacher, link, 'full');
  await expect(report.getByRole('row', { name: 'Pat Pupil' })).toContainText('No column');
  expect(course.record.columns).toEqual([]);
  await report.getByRole('button', { name: 'Add a column' }).dblclick();
  await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
  expect(course.record.columns).toHaveLength(1);
  await expect(report.getByRole('row', { name: 'Pat Pupil' })).toContainText('Sent');
});

test('a pupil hears of no grade under "No grade", and of one so far while unfinished', async ({
  page,
  lms,
}) => {
  const course = newCourse(lms, { mode: 'moodle' });
  const ungraded = await assignInPicker(page, course, async (picker) => {
    await picker.locator('summary', { hasText: 'Best round' }).click();
    await picker.getByRole('radio', { name: 'No grade' }).check();
  });
  expect(course.record.columns).toEqual([]);
  const unfinished = await course.assign({ grading: { requiredRounds: 2 } });
  for (const link of [ungraded, unfinished]) await course.play(course.pupil, link);

  const screen = (await open(page, course, course.pupil, ungraded, 'full')).locator('main');
  await expect(screen).toContainText('Your best');
  await expect(screen).not.toContainText(/grade/i);
  await open(page, course, course.pupil, unfinished, 'full');
  await expect(screen).toContainText('Grade so far50%');
  await expect(screen).toContainText('Your grade counts once all 2 rounds are done.');

  const report = await open(page, course, course.teacher, unfinished, 'full');
  await report.getByRole('row', { name: 'Pat Pupil' }).getByRole('link').click();
  await expect(report.getByText('Grade so far: not sent')).toBeVisible();
  expect(course.grade(course.pupil, unfinished)).toBeNull();
  const send = report.getByRole('button', { name: 'Send the grade so far' });
  await expect(send).toBeInViewport();
  await send.click();
  await expect.poll(() => course.grade(course.pupil, unfinished)).toBe(0.5);
});
