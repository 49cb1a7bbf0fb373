import { duplicateLink } from '@/lib/practice-lms/school';
import {
  assignTable,
  dealtTable,
  editActivity,
  editTable,
  offeredTo,
  setUpAtOpening,
  tablePlan,
} from '../support/copies';
import { expect, expectAccessible, open, test } from '../support/fixtures';
import type { TestCourse } from '../support/lms-course';

const QUESTION = { name: 'Which settings should this copy have?' };
const USE = { name: 'Use these settings' };

async function unsureCopy(course: TestCourse) {
  const original = await assignTable(course, 7, false);
  await editTable(course, original, 8);
  return duplicateLink(course.lms, course.record, original);
}

test('a teacher sees both settings of an unsure copy, and chooses in one click', async ({
  page,
  course,
}) => {
  const copy = await unsureCopy(course);
  const report = await open(page, course, course.teacher, copy);
  const [sevens, eights] = ['(7)', '(8)'].map((name) => report.getByRole('group', { name }));
  await expect(report.getByText('They differ in questions.')).toBeVisible();
  await expect(sevens!).toContainText('Pupils play this for now.');
  await expect(eights!.getByRole('button', USE)).toBeEnabled();
  await eights!.getByText('All settings').click();
  await expect(eights!.getByRole('checkbox', { name: '8', exact: true })).toBeChecked();
  await expectAccessible(page);
  await eights!.getByRole('button', USE).dblclick();
  await expect(report.getByRole('heading', QUESTION)).toBeHidden();
  await expect(report.getByRole('heading', { name: copy.title })).toBeVisible();
  expect(await dealtTable(course, copy)).toBe(8);
});

test('choices that differ only in dates and grading show them', async ({ page, course }) => {
  const original = await assignTable(course, 7, false);
  await editActivity(course, original.custom.activity!, {
    ...tablePlan(7),
    grading: { counted: 'latest' },
    dates: { dueAt: '2040-07-06T12:00:00Z' },
  });
  const copy = duplicateLink(course.lms, course.record, original);
  const report = await open(page, course, course.teacher, copy);
  await expect(report.getByRole('group', { name: '(7)' })).toContainText([
    /Best round.*No dates/,
    /Latest round.*Due Jul \d, 2040/,
  ]);
});

test('a choice in an outdated tab does not undo a colleague’s edit', async ({ page, course }) => {
  const copy = await unsureCopy(course);
  const report = await open(page, course, course.teacher, copy);
  const use = report.getByRole('group', { name: '(8)' }).getByRole('button', USE);
  await expect(use).toBeEnabled();
  await editTable(course, copy, 9);
  await use.click();
  await expect(report.getByRole('alert').filter({ hasText: 'by a colleague' })).toBeVisible();
  expect(await dealtTable(course, copy)).toBe(9);
});

test('a choice in an outdated tab does not undo a colleague’s choice to change nothing', async ({
  page,
  course,
  server,
}) => {
  const copy = await unsureCopy(course);
  const report = await open(page, course, course.teacher, copy);
  const use = report.getByRole('group', { name: '(8)' }).getByRole('button', USE);
  await expect(use).toBeEnabled();
  const sevens = (await offeredTo(server, course, copy)).find(({ table }) => table === 7)!;
  // The second is a repeat, as after a lost reply.
  for (let time = 0; time < 2; time++) expect((await sevens.choose()).ok).toBe(true);
  await use.click();
  await expect(report.getByRole('alert').filter({ hasText: 'by a colleague' })).toBeVisible();
  expect(await dealtTable(course, copy)).toBe(7);
});

test('the picker offers a copy the settings that its original was given, after a lost request too', async ({
  page,
  course,
}) => {
  await setUpAtOpening(course, 6, false);
  const copy = course.copy();
  const link = copy.record.links[0]!;
  await page.route('**/api/assign/offers', (route) => route.abort(), { times: 1 });
  const picker = await open(page, copy, copy.teacher, link);
  await picker.getByText('Is this link a copy?').click();
  await picker.getByRole('button', { name: 'Try again' }).click();
  await picker.getByRole('group', { name: '(6)' }).getByRole('button', USE).click();
  await expect(picker.getByRole('link', { name: 'Edit' })).toBeVisible();
  expect(await dealtTable(copy, link)).toBe(6);
});
