import { newCourse } from '@/tests/support/lms-course';
import type { Row } from '../bench';
import { capped } from '../figure';
import { Pupil } from '../pupil';
import { timeMs } from '../timing';

const CLASSES = 20;
const PUPILS_A_CLASS = 25;

/** Pupils whom the tool has never seen all click at once, on an instance that has just started. */
export const bell: Row = (bench) =>
  bench.onFreshStage(async ({ lms }) => {
    const clicks: (() => Promise<void>)[] = [];
    for (let count = 0; count < CLASSES; count++) {
      const course = newCourse(lms, { pupils: PUPILS_A_CLASS });
      const link = await course.assign();
      for (const member of course.pupils) {
        clicks.push(async () => {
          const pupil = new Pupil(await course.launch(member, link));
          await pupil.openPage();
          pupil.leave();
        });
      }
    }
    let failed = 0;
    const ms = await timeMs(() =>
      Promise.all(clicks.map((click) => click().catch(() => failed++))),
    );
    return [
      capped(`${clicks.length} full launches at once`, ms / 1000, 's', 10),
      capped('Failed', failed, 'launches', 0),
    ];
  });
