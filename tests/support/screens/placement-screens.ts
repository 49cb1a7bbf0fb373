import { press } from '../controls';
import { answerToTheEnd, passTurn, warmUp } from '../placement-player';
import { launch, type Screens, see } from './scene';

export const PLACEMENT_SCREENS: Screens = {
  async placement(scene) {
    const { page, course, check } = scene;
    await launch(scene, course.pupil, await course.assignDaily({ year: 1 }));
    await press(page, 'Start');
    await see(page, 'Warm up your fingers');
    await check('warm-up');
    await warmUp(page);
    await passTurn(page);
    await check('question');
    await answerToTheEnd(page);
    await see(page, 'We found your start!');
    await check('closing');
  },
};
