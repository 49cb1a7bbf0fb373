import type { FrameLocator, Locator, Page } from '@playwright/test';
import { expect, open } from './fixtures';
import type { TestCourse } from './lms-course';

export const dialogButton = (frame: FrameLocator, name: string): Locator =>
  frame.getByRole('dialog').last().getByRole('button', { name, exact: true });

export async function openSets(page: Page, course: TestCourse): Promise<FrameLocator> {
  const frame = await open(page, course, course.teacher, await course.assign({}));
  await frame.getByRole('link', { name: 'Question sets' }).click();
  // The buttons come with the page, but do nothing until its script has fetched the sets.
  await frame.getByRole('button', { name: 'Write questions' }).waitFor();
  await expect(frame.getByText('Loading…')).toBeHidden();
  return frame;
}
