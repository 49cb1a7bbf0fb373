import { pageUrl } from '@/lib/practice-lms/pages/layout';
import { openAsAdmin, signedInAdmin } from '../support/admin';
import { follow, press } from '../support/controls';
import { expect, open, test } from '../support/fixtures';
import { startLms } from '../support/lms';
import { newCourse } from '../support/lms-course';

test('after a reinstall the admin reads whose it is, approves, and the course is back', async ({
  page,
  server,
}) => {
  const lms = await startLms(server, { mode: 'canvas', name: 'Reinstalled' });
  const course = newCourse(lms);
  const link = await course.assign({ title: 'Sevens' });
  await course.play(course.pupil, link);
  await page.goto(pageUrl({ lms, course: course.record, member: course.teacher }));
  await press(page, 'Reinstall Fact Arcade here');
  await expect(page.getByText(/deployment \d+:course/)).toBeVisible();
  const refused = await open(page, course, course.teacher, link);
  await expect(refused.getByText('unknown-deployment')).toBeVisible();

  await openAsAdmin(page, server);
  const { deploymentId } = course.record;
  const request = page.getByRole('listitem').filter({ hasText: deploymentId });
  await expect(request).toContainText(
    'the same school as deployment 1. Once approved, it opens its school’s 1 course',
  );
  await press(page, `Approve ${deploymentId}`);
  await expect(request).toBeHidden();

  // No course menu is needed for the whole course's reports.
  const report = await open(page, course, course.teacher, link);
  await report.getByRole('navigation').getByRole('link', { name: 'Progress' }).click();
  await expect(report.getByRole('link', { name: 'Pat Pupil' }).first()).toBeVisible();
  await lms.stop();
});

test('an admin tests a registration and mends it, without undoing a colleague’s edit', async ({
  page,
  server,
}) => {
  const lms = await startLms(server, { name: 'Mistyped' });
  const [stored] = await server.sql(`SELECT id FROM lmses WHERE name = 'Mistyped'`);
  const [lmsId, colleague] = [stored!.id, await signedInAdmin(server)];
  await colleague.act('lmses/edit', { lmsId, tokenUrl: `${lms.url}/tokn` });
  await openAsAdmin(page, server);
  await page.goto(`${server.url}/admin/lmses/${lmsId}`);
  await press(page, 'Test');
  await expect(page.getByText('The token address gives no tokens')).toBeVisible();

  await follow(page, 'Edit');
  const field = page.getByLabel('Token address');
  await expect(page.getByRole('button', { name: 'Save' })).toBeEnabled();
  await field.fill('http://lms.example/token');
  await press(page, 'Save');
  await expect(page.getByText('Token address must start with https://')).toBeVisible();
  await expect(field).toBeFocused();

  await colleague.act('lmses/edit', { lmsId, name: 'Renamed' });
  await field.fill(`${lms.url}/token`);
  await press(page, 'Save');
  await press(page, 'Drop my changes and show theirs');
  await expect(page.getByLabel('Name')).toHaveValue('Renamed');
  await expect(page.getByRole('button', { name: 'Save' })).toBeEnabled();
  await field.fill(`${lms.url}/token`);
  await page.getByRole('button', { name: 'Save' }).dblclick();
  await expect(page.getByText('Changed the LMS Renamed: token address from')).toBeVisible();
  await press(page, 'Test');
  await expect(page.getByText('Works.')).toHaveCount(2);
  await lms.stop();
});

// Chromium tells only the page of a violation that a script catches, and not its console.
test('the picker never tries to compile code, which its own policy forbids', async ({
  page,
  course,
}) => {
  const violations: string[] = [];
  await page.exposeFunction('report', (blocked: string) => violations.push(blocked));
  await page.addInitScript(
    `addEventListener('securitypolicyviolation', (event) => report(event.blockedURI))`,
  );
  const picker = await open(page, course, course.teacher, 'picker');
  await picker.getByRole('button', { name: 'Assign', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Activities' })).toBeVisible();
  expect(violations).toEqual([]);
});
