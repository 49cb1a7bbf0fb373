import { expect, type FrameLocator, type Page } from '@playwright/test';
import { press } from '../support/controls';

// What people do on the pages of Moodle 5.0, in English and with its usual theme.

const idIn = (address: string): string => new URL(address).searchParams.get('id')!;

/** Moodle shows a page well before its scripts listen for clicks. */
async function scriptsReady(page: Page): Promise<void> {
  await page.waitForLoadState('networkidle');
  await page.waitForFunction('M.util.complete_js.length > 0 && M.util.pending_js.length === 0');
}

async function visit(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await scriptsReady(page);
}

export async function signIn(page: Page, username: string): Promise<void> {
  await visit(page, 'login/index.php');
  await page.locator('#username').fill(username);
  await page.locator('#password').fill(process.env.MOODLE_PASSWORD!);
  await press(page, 'Log in');
  await page.waitForURL((url) => !url.pathname.includes('/login/'));
}

/** Gives Moodle's id of the new tool. */
export async function registerTool(admin: Page, invitation: string): Promise<string> {
  await visit(admin, 'mod/lti/toolconfigure.php');
  await admin.locator('#tool-url').fill(invitation);
  await press(admin, 'Add LTI Advantage');
  const card = admin.locator('.tool-card', { has: admin.locator('.activate') }).last();
  const id = await card.getAttribute('data-type-id');
  await scriptsReady(admin);
  await card.getByRole('link', { name: 'Activate' }).click();
  await expect(admin.locator(`[data-type-id="${id}"] .badge`)).toHaveText('Active');
  return id!;
}

export async function removeTool(admin: Page, id: string): Promise<void> {
  await visit(admin, 'mod/lti/toolconfigure.php');
  const card = admin.locator(`[data-type-id="${id}"]`);
  await card.getByTitle('Delete').first().click();
  await press(admin.getByRole('dialog'), 'Delete');
  await expect(card).toBeHidden();
}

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

/** Keeps the enrolments. Moodle's cron does the copying. */
export async function copyCourse(admin: Page, id: string, name: string): Promise<string> {
  await visit(admin, `backup/copy.php?id=${id}`);
  await nameCourse(admin, name);
  for (const role of await admin.locator('[type=checkbox][name^=role_]').all()) await role.check();
  await press(admin, 'Copy and view');
  await admin.waitForURL(/copyprogress/);
  const copy = admin.getByRole('link', { name, exact: true });
  await expect(async () => {
    await admin.goto(`course/search.php?search=${encodeURIComponent(name)}`);
    await copy.click({ timeout: 5000 });
    await expect(admin.locator('.modtype_lti')).not.toHaveCount(0, { timeout: 5000 });
  }).toPass();
  return idIn(admin.url());
}

/** Gives the person's full name. Their email address must start with their username. */
export async function changeEnrolment(
  admin: Page,
  courseId: string,
  username: string,
  role: 'Teacher' | 'Student' | null,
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

export async function openPicker(
  teacher: Page,
  courseId: string,
  toolId: string,
): Promise<FrameLocator> {
  await teacher.goto(`course/modedit.php?add=lti&course=${courseId}&section=1&typeid=${toolId}`);
  await press(teacher, 'Select content');
  return teacher.getByRole('dialog').frameLocator('iframe');
}

/** Once the picker has answered. Gives the activity's id. */
export async function saveActivity(teacher: Page): Promise<string> {
  await expect(teacher.locator('#id_name')).not.toHaveValue('');
  await press(teacher, 'Save and display');
  await teacher.waitForURL(/mod\/lti\/view\.php/);
  return idIn(teacher.url());
}

export async function activitiesIn(page: Page, courseId: string): Promise<string[]> {
  await page.goto(`course/view.php?id=${courseId}`);
  const links = await page.locator('.modtype_lti a.aalink').all();
  return Promise.all(links.map(async (link) => idIn((await link.getAttribute('href'))!)));
}

export async function duplicateActivity(teacher: Page, id: string): Promise<void> {
  const sesskey = await teacher.evaluate('M.cfg.sesskey');
  await teacher.goto(`course/mod.php?duplicate=${id}&sesskey=${sesskey}`);
}

export async function openActivity(page: Page, id: string): Promise<FrameLocator> {
  await page.goto(`mod/lti/view.php?id=${id}`);
  return page.frameLocator('#contentframe');
}

/** A pupil's cells in the grader report, without the course total. */
export async function grades(teacher: Page, courseId: string, name: string): Promise<string[]> {
  await teacher.goto(`grade/report/grader/index.php?id=${courseId}`);
  const cells = teacher.locator('tr.userrow', { hasText: name }).locator('.gradevalue');
  return (await cells.allTextContents()).slice(0, -1).map((text) => text.trim());
}
