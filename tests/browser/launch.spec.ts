import { registrationUrl } from '@/lib/practice-lms/protocol/registration';
import { expect, expectAccessible, open, test, toolFrame } from '../support/fixtures';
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

  await first.getByRole('link', { name: 'Overview' }).click();
  await expect(first.getByRole('link', { name: 'Sevens' })).toBeVisible();
  await expect(first.getByText('Eights')).toHaveCount(0);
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
  await frame.locator('summary').first().click();
  const opening = context.waitForEvent('page');
  await frame.getByRole('button', NEW_TAB).click();
  const tab = await opening;
  await expect(tab.getByRole('link', { name: 'Sevens' })).toBeVisible();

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
  const url = registrationUrl(lms, (await server.cli('lms', 'invite')).stdout.trim());
  await page.route(`${lms.url}/frame`, (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: `<script>onmessage = ({ data }) => (document.title = data.subject)</script>
        <iframe name="tool" src="${url}"></iframe>`,
    }),
  );
  await page.goto(`${lms.url}/frame`);
  await expect(toolFrame(page).getByRole('heading')).toHaveText('Fact Arcade is registered');
  await expect(page).toHaveTitle('org.imsglobal.lti.close');
  await lms.stop();
});
