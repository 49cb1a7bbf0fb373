import { mapLimit } from 'async';
import type { Member } from '@/lib/practice-lms/model';
import type { Launched } from '@/lib/practice-lms/visitor';
import { takePlacement } from '@/tests/support/daily';
import { newCourse, type Plan } from '@/tests/support/lms-course';
import { visitPage } from '@/tests/support/lms-play';
import type { Row } from '../bench';
import { CLASS_SIZE } from '../classes';
import type { Figure } from '../figure';
import { Pupil } from '../pupil';
import { gradesDelivered, type Stage } from '../stage';
import { medianMs } from '../timing';
import { warmRate } from './rounds';

const RUNS = 9;

const PLANS: Record<string, Plan> = {
  'Coached mazes of nine': { settings: { quiz: { coach: true } }, grading: { counted: 'latest' } },
  'Daily mazes of twelve': { game: 'daily' },
};

/** Gives the rate, and the teacher's launch into the activity. */
async function playClass(stage: Stage, plan: Plan, seconds: number): Promise<[number, Launched]> {
  const course = newCourse(stage.lms, { pupils: CLASS_SIZE });
  const link = await course.assign(plan);
  const isDaily = plan.game === 'daily';
  const pupils = await mapLimit(course.pupils, 8, async (member: Member) => {
    const launched = await course.launch(member, link);
    if (isDaily) await takePlacement(launched);
    return new Pupil(launched, Number(isDaily));
  });
  const rate = await warmRate(seconds, pupils, (pupil) => pupil.playRound());
  for (const pupil of pupils) pupil.leave();
  await gradesDelivered(stage);
  return [rate, await course.launch(course.teacher, link)];
}

async function timeDailyPages(teacher: Launched): Promise<Figure[]> {
  const register = teacher.destination.pathname;
  const course = register.replace(/\/activities\/.*/, '');
  const pages = {
    'The register': register,
    'The ladder and groups': `${register}/ladder`,
    'The overview': course,
    'Every parent’s report': `${course}/progress/parents`,
  };
  const figures: Figure[] = [];
  for (const [name, path] of Object.entries(pages)) {
    const load = async (): Promise<void> => {
      const response = await visitPage(teacher, path);
      if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
      await response.text();
    };
    figures.push({ name, value: await medianMs(load, RUNS), unit: 'ms' });
  }
  return figures;
}

/** The coach and daily practice, for a class of 100 whose grades are posted. */
export const teaching: Row = (bench) =>
  bench.onFreshStage(async (stage) => {
    const figures: Figure[] = [];
    for (const [name, plan] of Object.entries(PLANS)) {
      const [value, teacher] = await playClass(stage, plan, bench.options.seconds);
      figures.push({ name, value, unit: 'a second' });
      if (plan.game === 'daily') figures.push(...(await timeDailyPages(teacher)));
    }
    return figures;
  });
