import type { FrameLocator } from '@playwright/test';
import { addGroup } from '@/lib/practice-lms/groups';
import { expect, expectAccessible, open, test } from '../support/fixtures';

async function move(frame: FrameLocator, who: string, rung: string): Promise<void> {
  await frame.getByRole('combobox', { name: 'Rung' }).selectOption({ label: rung });
  await frame.getByRole('combobox', { name: 'Who' }).selectOption({ label: who });
  await frame.getByRole('button', { name: 'Put on this rung' }).dblclick();
  await expect(frame.getByRole('status')).toContainText(`“${rung}” at their next round`);
}

test('a teacher puts a group, a pupil and an offered group on a rung, and it stays', async ({
  page,
  course,
}) => {
  course.record.mode = 'canvas';
  const [pat, other, pip] = course.pupils;
  addGroup(course.record, 'Foxes', [pat!, other!]);
  const link = await course.assignDaily();
  for (const pupil of [pat!, other!, pip!]) await course.launch(pupil, link);
  const frame = await open(page, course, course.teacher, link);
  await frame.getByRole('link', { name: 'Ladder and groups' }).click();
  const group = (number: number) => frame.locator('section', { hasText: `Group ${number} (` });
  await expect(frame.getByRole('heading', { name: /^No rung yet/ })).toBeVisible();
  await frame.getByRole('button', { name: 'Put on this rung' }).click();
  await expect(frame.getByRole('status')).toHaveText('First choose a group or a pupil.');

  await move(frame, 'Foxes', 'The 7 times table');
  await move(frame, 'Pip Pupil', 'Adding within 10');
  await expect(group(1)).toContainText(/Adding within 10\s*Pip Pupil\s*Teacher’s choice/);
  await expect(group(2)).toContainText(/\(2 pupils\)\s*The 7 times table.*Pat Pupil/);
  await expectAccessible(page);

  await move(frame, 'Group 2 (2 pupils)', 'Dividing by 2');
  await page.frame('tool')!.evaluate(() => location.reload());
  await expect(group(2)).toContainText(/Dividing by 2.*Pat Pupil/);
  await group(1).getByRole('link', { name: 'Pip Pupil' }).click();
  await expect(frame.getByRole('heading', { name: 'Pip Pupil' })).toBeVisible();
  await page.frame('tool')!.evaluate(() => history.back());
  await expect(frame.getByRole('combobox', { name: 'Who' })).toHaveValue('');
  await expect(group(1)).toContainText('Adding within 10');
});
