import { expect } from '@playwright/test';
import { press } from '../controls';
import { takePlacement } from '../daily';
import { launch, openDetails, type Scene, type Screens, see } from './scene';

/** Pat has met today's goal, Penny part of it, and Pip has not started. */
async function openRegister(scene: Scene): Promise<void> {
  const { course } = scene;
  const link = await course.assignDaily({ minutes: 4 });
  const [pat, penny] = await Promise.all(course.pupils.map((pupil) => course.launch(pupil, link)));
  await Promise.all([takePlacement(pat!), takePlacement(penny!)]);
  await course.play(course.pupil, link, { answerMs: 5000 });
  await launch(scene, course.teacher, link);
  await see(scene.page, '1 pupil yet to practise');
}

export const REGISTER_SCREENS: Screens = {
  async 'the register'(scene) {
    const { page, check } = scene;
    await openRegister(scene);
    await press(page, 'Holiday week');
    await expect(page.getByRole('button', { pressed: true, disabled: false })).toHaveCount(8);
    await openDetails(page);
    await check();
    await page.getByRole('link', { name: 'Pat Pupil' }).click();
    await see(page, '1 day met');
    await page.waitForLoadState('networkidle');
    await check('of a pupil');
  },
  async '/teach/[courseId]/activities/[activityId]/ladder'(scene) {
    await openRegister(scene);
    await scene.page.getByRole('link', { name: 'Ladder and groups' }).click();
    await expect(scene.page.getByRole('button', { name: 'Put on this rung' })).toBeVisible();
    await scene.page.waitForLoadState('networkidle');
    await scene.check();
  },
};
