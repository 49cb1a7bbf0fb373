import { expect, expectAccessible, open, test } from '../support/fixtures';
import { startBareLms } from '../support/lms';
import { newCourse } from '../support/lms-course';

const NEW_TAB = { name: 'Open in a new tab' };

test('two courses in two tabs don’t mix', async ({ page, context, course, lms }) => {
  const other = newCourse(lms, { pupils: 0 });
  const asTeacher = other.enrol({ id: course.teacher.id, role: 'teacher' });
  const first = await open(page, course, course.teacher, await course.assign({ title: 'Sevens' }));
  await expect(first.getByRole('heading', { name: 'Sevens' })).toBeVisible();
  const link = await other.assign({ title: 'Eights' });
  const second = await open(await context.newPage(), other, asTeacher, link);
  await expect(second.getByRole('heading', { name: 'Eights' })).toBeVisible();

  const reloaded = page.waitForEvent('framenavigated');
  await page.frame('tool')!.evaluate(() => location.reload());
  await reloaded;
  await expect(first.getByRole('heading', { name: 'Sevens' })).toBeVisible();
});

test('a pupil after a teacher reaches none of their pages, in the frame or a tab', async ({
  page,
  context,
  course,
}) => {
  const link = await course.assign({ title: 'Sevens' });
  const frame = await open(page, course, course.teacher, link, 'laptop');
  await expect(frame.getByRole('heading', { name: 'Sevens' })).toBeVisible();
  const report = page.frame('tool')!.url();
  const opening = context.waitForEvent('page');
  await frame.getByRole('button', NEW_TAB).click();
  const tab = await opening;
  await expect(tab.getByRole('heading', { name: 'Sevens' })).toBeVisible();

  await open(page, course, course.pupil, link);
  await expect(frame.getByRole('button', { name: 'Start' })).toBeVisible();
  await page.frame('tool')!.evaluate((url) => location.assign(url), report);
  await expect(frame.getByRole('heading', { name: 'You are not signed in' })).toBeVisible();
  expect((await tab.reload())!.status()).toBe(401);
});

test('a refused launch is a page that a child can read', async ({ page, course }) => {
  const link = await course.assign();
  course.record.deploymentId = 'not approved';
  const frame = await open(page, course, course.pupil, link, 'phone');
  await expect(frame.getByRole('heading', { name: 'That didn’t open' })).toBeVisible();
  await expect(frame.getByText('unknown-deployment')).toBeVisible();
  await expectAccessible(page);
});

test('registration tells the LMS’s page that it has finished', async ({ page, server }) => {
  const lms = await startBareLms();
  const { stdout } = await server.cli('lms', 'invite');
  await page.goto(`${lms.url}/courses`);
  await page.getByLabel('Registration link').fill(stdout.trim());
  await page.getByRole('button', { name: 'Register' }).click();
  await expect.poll(() => lms.school.tools).toHaveLength(1);
  await page.waitForURL(`${lms.url}/courses`);
  await lms.stop();
});
