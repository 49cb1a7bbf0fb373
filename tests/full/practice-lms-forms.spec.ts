import type { Locator, Page } from '@playwright/test';
import { pageUrl } from '@/lib/practice-lms/pages/layout';
import { follow, press } from '../support/controls';
import { assignInPicker, expect, test, toolFrame } from '../support/fixtures';
import type { TestCourse } from '../support/lms-course';
import { reservePort } from '../support/ports';
import { startServer } from '../support/server';

const activities = (page: Page): Locator =>
  page.getByRole('list', { name: 'Activities' }).getByRole('listitem');

async function visit(page: Page, { lms, record, teacher }: TestCourse, path = ''): Promise<void> {
  await page.goto(pageUrl({ lms, course: record, member: teacher }, path));
}

test('activities still open after PORT changes, those of a rehearsed tool too', async ({
  page,
}) => {
  const server = await startServer();
  const addActivity = async (): Promise<string> => {
    await follow(page, 'Add an activity');
    await toolFrame(page).getByRole('button', { name: 'Assign', exact: true }).click();
    return (await page.getByRole('link', { name: 'Play it' }).getAttribute('href'))!;
  };
  await page.goto(`${server.url}/practice`);
  const first = await addActivity();
  await follow(page, 'All courses');
  await page.getByLabel('Registration link').fill((await server.cli('lms', 'invite')).stdout);
  await press(page, 'Register');
  await press(page, 'Add the course');
  const rehearsed = await addActivity();

  const PORT = await reservePort();
  await server.restart({ PORT });
  for (const address of [first, rehearsed]) {
    await page.goto(address.replace(/:\d+/, `:${PORT}`));
    await expect(toolFrame(page).getByRole('button', { name: 'Start' })).toBeVisible();
  }
  await server.stop();
});

test('“Be a pupil” leads to one who is enrolled, on a page that they may see', async ({
  page,
  course,
}) => {
  const link = await course.assign();
  course.record.members = [course.teacher, course.pupil];
  course.enrol({ givenName: 'Second' });
  await visit(page, course, '/people');
  await page.getByRole('button', { name: /^Remove Pat/ }).click();
  await visit(page, course, `/links/${link.id}`);
  await follow(page, 'Be a pupil');
  await expect(toolFrame(page).getByRole('button', { name: 'Start' })).toBeVisible();

  link.published = false;
  await follow(page, 'Be the teacher');
  await follow(page, 'Be a pupil');
  await expect(page.getByText('Nothing is assigned yet.')).toBeVisible();

  link.published = true;
  await visit(page, course, '/people');
  await page.getByRole('button', { name: /^Remove Second/ }).click();
  await follow(page, 'Activities');
  await expect(page.getByRole('link', { name: 'Play it' })).toBeHidden();
  await follow(page, 'Enrol a pupil');
  await expect(page.getByRole('heading', { name: 'People' })).toBeVisible();
});

test('a button does what it says, though another tab has done it already', async ({
  page,
  course,
}) => {
  const link = await course.assign();
  await visit(page, course);
  link.published = false;
  await page.getByRole('button', { name: /^Unpublish/ }).click();
  await expect(page.getByText('Hidden from pupils')).toBeVisible();

  await follow(page, 'People');
  course.pupil.active = false;
  await page.getByRole('button', { name: /^Remove Pat/ }).click();
  await expect(page.getByRole('button', { name: /^Enrol Pat/ })).toBeVisible();
});

test('pressing twice acts once, and Back shows the course as it is', async ({ page, course }) => {
  await course.assign();
  await visit(page, course);
  await page.route('**/duplicate*', async (route) => {
    const response = await route.fetch({ maxRedirects: 0 });
    await route.fulfill({ response }).catch(() => undefined);
  });
  await page.getByRole('button', { name: /^Duplicate/ }).evaluate(async (button: HTMLElement) => {
    button.click();
    await new Promise((resolve) => setTimeout(resolve));
    button.click();
  });
  await expect(activities(page)).not.toHaveCount(1);
  expect(course.record.links).toHaveLength(2);

  await follow(page, 'People');
  await course.assign();
  await page.goBack();
  await expect(activities(page)).toHaveCount(3);
});

test('Back after assigning returns to the picker, and adds no second link', async ({
  page,
  course,
}) => {
  await assignInPicker(page, course);
  await page.goBack();
  await expect(toolFrame(page).getByRole('heading', { name: /^Choose a game/ })).toBeVisible();
  expect(course.record.links).toHaveLength(1);
});

test('a form that is refused says why in plain words', async ({ page, lms }) => {
  await page.goto(`${lms.url}/courses`);
  await page.getByLabel('Title').fill('   ');
  await press(page, 'Add the course');
  await expect(page.locator('.cause')).toHaveText('title: A title needs 1 to 80 characters.');
});
