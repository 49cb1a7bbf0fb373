import { expect, type Locator, type Page } from '@playwright/test';
import { press } from '../../support/controls';
import { idIn, visit } from './site';

export type Role = 'Teacher' | 'Non-editing teacher' | 'Student';

async function nameCourse(admin: Page, name: string): Promise<void> {
  await admin.locator('#id_fullname').fill(name);
  await admin.locator('#id_shortname').fill(name);
}

export async function addCourse(admin: Page, name: string): Promise<string> {
  await visit(admin, 'course/edit.php?category=1');
  await nameCourse(admin, name);
  await press(admin, 'Save and display');
  await admin.waitForURL(/course\/view\.php/);
  return idIn(admin.url());
}

/** Moodle's cron does the backing up, copying and restoring, and its pages look only every 15 s. */
async function reloadUntil(page: Page, done: Locator): Promise<void> {
  await expect(async () => {
    await page.reload();
    expect(await done.count()).toBe(1);
  }).toPass({ timeout: 180_000 });
}

/** Keeps the enrolments, and no grades. */
export async function copyCourse(admin: Page, id: string, name: string): Promise<string> {
  await visit(admin, `backup/copy.php?id=${id}`);
  await nameCourse(admin, name);
  for (const role of await admin.locator('[type=checkbox][name^=role_]').all()) await role.check();
  await press(admin, 'Copy and view');
  await admin.waitForURL(/copyprogress/);
  await reloadUntil(admin, admin.locator('#region-main:not(:has(.progress-bar))'));
  await admin.goto(`course/search.php?search=${encodeURIComponent(name)}`);
  return idIn((await admin.getByRole('link', { name, exact: true }).getAttribute('href'))!);
}

/** Backs a course up with its user data, and restores that as a new course. */
export async function restoreCourse(admin: Page, id: string): Promise<string> {
  await visit(admin, `backup/backup.php?id=${id}`);
  await press(admin, 'Jump to final step');
  await admin.getByRole('link', { name: 'restore page' }).click();
  await admin.waitForURL(/restorefile/);
  const restore = admin.locator('a[href*="filearea=course"]', { hasText: 'Restore' });
  await reloadUntil(admin, restore);
  await restore.click();
  await press(admin, 'Continue');
  const asNew = admin.locator('.bcs-new-course');
  await asNew.locator('[name=targetid]').first().check();
  await press(asNew, 'Continue');
  await expect(admin.locator('#id_setting_root_users')).toBeChecked();
  await press(admin, 'Next');
  await expect(admin.locator('#id_setting_course_course_fullname')).toBeVisible();
  await press(admin, 'Next');
  await press(admin, 'Perform restore');
  await admin
    .getByRole('link', { name: 'course for the restored item' })
    .click({ timeout: 180_000 });
  await admin.waitForURL(/course\/view\.php/);
  return idIn(admin.url());
}

/** Gives the person's full name. Their email address must start with their username. */
export async function changeEnrolment(
  admin: Page,
  courseId: string,
  username: string,
  role: Role | null,
): Promise<string> {
  await admin.goto(`enrol/instances.php?id=${courseId}`);
  const manage = await admin.locator('a[href*="manual/manage.php"]').first().getAttribute('href');
  const list = role ? 'addselect' : 'removeselect';
  await visit(admin, `${manage}&${list}_searchtext=${username}@`);
  const label = await admin.locator(`#${list} option`, { hasText: `(${username}@` }).innerText();
  await admin.locator(`#${list}`).selectOption({ label });
  if (role) await admin.locator('#menuroleid').selectOption({ label: role });
  await Promise.all([admin.waitForEvent('load'), admin.locator(role ? '#add' : '#remove').click()]);
  return label.replace(/ \(.*/, '');
}

export async function offerTool(teacher: Page, courseId: string, toolId: string): Promise<void> {
  await visit(teacher, `mod/lti/coursetools.php?id=${courseId}`);
  await Promise.all([
    teacher.waitForResponse(/toggle_showinactivitychooser/),
    teacher.locator(`#showinactivitychooser-toggle-${toolId}`).click(),
  ]);
}

export async function separateGroups(teacher: Page, courseId: string): Promise<void> {
  await visit(teacher, `course/edit.php?id=${courseId}`);
  await press(teacher, 'Expand all');
  await teacher.locator('#id_groupmode').selectOption({ label: 'Separate groups' });
  await press(teacher, 'Save and display');
  await teacher.waitForURL(/course\/view\.php/);
}

export async function addGroup(
  teacher: Page,
  courseId: string,
  name: string,
  members: string[],
): Promise<void> {
  await visit(teacher, `group/group.php?courseid=${courseId}`);
  await teacher.locator('#id_name').fill(name);
  await press(teacher, 'Save changes');
  await teacher.waitForURL(/group\/index\.php/);
  await visit(teacher, `group/members.php${new URL(teacher.url()).search}`);
  const labels = await teacher.locator('#addselect option').allTextContents();
  const chosen = labels.filter((label) => members.some((member) => label.startsWith(member)));
  await teacher.locator('#addselect').selectOption(chosen.map((label) => ({ label })));
  await teacher.locator('#add').click();
  await expect(teacher.locator('#removeselect option')).toHaveCount(members.length);
}

/** "Switch role to…", which holds in that course only. */
export async function switchToStudent(teacher: Page, courseId: string): Promise<void> {
  await visit(teacher, `course/switchrole.php?id=${courseId}&switchrole=-1&returnurl=/my/`);
  await press(teacher, 'Student');
  await teacher.waitForURL(/\/my\//);
}
