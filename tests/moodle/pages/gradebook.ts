import type { Page } from '@playwright/test';

/** A pupil's cells in the grader report, without the course total. */
export async function grades(teacher: Page, courseId: string, name: string): Promise<string[]> {
  await teacher.goto(`grade/report/grader/index.php?id=${courseId}`);
  const row = teacher.locator('tr.userrow', { hasText: name });
  await row.waitFor();
  const cells = await row.locator('.gradevalue').allTextContents();
  return cells.slice(0, -1).map((text) => text.trim());
}

/** Locks or unlocks the course's first column. */
export async function setLock(
  teacher: Page,
  courseId: string,
  to: 'lock' | 'unlock',
): Promise<void> {
  await teacher.goto(`grade/edit/tree/index.php?id=${courseId}`);
  const item = teacher.locator(`tr.item a[href*="action=${to}"]`).first();
  await teacher.goto((await item.getAttribute('href'))!);
}
