import { expect, type FrameLocator, type Locator, type Page } from '@playwright/test';
import { press } from '../../support/controls';
import { act, idIn, visit } from './site';

async function selectContent(teacher: Page): Promise<FrameLocator> {
  await press(teacher, 'Select content');
  return teacher.getByRole('dialog').frameLocator('iframe');
}

export async function openPicker(
  teacher: Page,
  courseId: string,
  toolId: string,
): Promise<FrameLocator> {
  await teacher.goto(`course/modedit.php?add=lti&course=${courseId}&section=1&typeid=${toolId}`);
  return selectContent(teacher);
}

/** Once the picker has answered. Gives the activity's id. */
export async function saveActivity(teacher: Page): Promise<string> {
  await expect(teacher.locator('#id_name')).not.toHaveValue('');
  await expect(teacher.getByRole('dialog')).toBeHidden();
  await press(teacher, 'Save and display');
  await teacher.waitForURL(/mod\/lti\/view\.php/);
  return idIn(teacher.url());
}

async function changeActivity(
  teacher: Page,
  id: string,
  change: () => Promise<unknown>,
): Promise<void> {
  await visit(teacher, `course/modedit.php?update=${id}`);
  await press(teacher, 'Expand all');
  await change();
  // "Save and return to course", since "Save and display" would launch it.
  await teacher.locator('#id_submitbutton2').click();
  await teacher.waitForURL(/course\/(view|section)\.php/);
}

export const renameActivity = (teacher: Page, id: string, name: string): Promise<void> =>
  changeActivity(teacher, id, () => teacher.locator('#id_name').fill(name));

/** Opens the picker again, from the form of an activity that has been saved. */
export async function selectContentAgain(teacher: Page, id: string): Promise<FrameLocator> {
  await visit(teacher, `course/modedit.php?update=${id}`);
  return selectContent(teacher);
}

export const declineGrades = (teacher: Page, id: string): Promise<void> =>
  changeActivity(teacher, id, () => teacher.getByLabel(/to add grades/).uncheck());

export const completeOnGrade = (teacher: Page, id: string): Promise<void> =>
  changeActivity(teacher, id, async () => {
    await teacher.getByLabel('Add requirements').check();
    await teacher.getByLabel('Receive a grade').check();
  });

export const restrictToGroup = (teacher: Page, id: string, group: string): Promise<void> =>
  changeActivity(teacher, id, async () => {
    await press(teacher, 'Add restriction...');
    await teacher.locator('#availability_addrestriction_group').click();
    await teacher.locator('.availability_group select').selectOption({ label: group });
  });

export async function activitiesIn(page: Page, courseId: string): Promise<string[]> {
  await page.goto(`course/view.php?id=${courseId}`);
  const links = await page.locator('.modtype_lti a.aalink').all();
  return Promise.all(links.map(async (link) => idIn((await link.getAttribute('href'))!)));
}

/** Gives the duplicate's id. */
export async function duplicateActivity(
  teacher: Page,
  courseId: string,
  id: string,
): Promise<string> {
  const before = await activitiesIn(teacher, courseId);
  await act(teacher, `course/mod.php?duplicate=${id}`);
  return (await activitiesIn(teacher, courseId)).find((each) => !before.includes(each))!;
}

export async function openActivity(page: Page, id: string): Promise<FrameLocator> {
  await page.goto(`mod/lti/view.php?id=${id}`);
  // Its script sizes the frame.
  await page.waitForFunction("document.querySelector('#contentframe').style.height");
  return page.frameLocator('#contentframe');
}

/** The badges above the activity that is open. */
export const completionIn = (page: Page): Locator =>
  page.locator('[data-region=completionrequirements]');
