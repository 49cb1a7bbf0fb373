import { randomUUID } from 'node:crypto';
import type { Link, Lms, Member } from '@/lib/practice-lms/model';
import type { Launched } from '@/lib/practice-lms/visitor';
import type { Grading } from '@/lib/progress/grade';
import { pick, randomInteger, seedRandom } from '@/lib/questions/random';
import { newCourse, type TestCourse } from './lms-course';
import { type PlayedRound, SteadyPupil } from './steady-pupil';

const QUESTIONS = 9;
const [QUICK_MS, LIMIT_SECONDS, SLOW_MS] = [1500, 3, 4500];

export type Rule = Pick<Grading, 'measure' | 'counted' | 'limitSeconds'>;

export const RULES: Rule[] = (['accuracy', 'speed'] as const).flatMap((measure) =>
  (['best', 'latest', 'mean'] as const).map((counted) => ({
    measure,
    counted,
    limitSeconds: LIMIT_SECONDS,
  })),
);

export interface Activity {
  link: Link;
  rule: Rule;
}

/** One pupil in one activity. */
interface Cell {
  activity: Activity;
  launched: Launched;
  rounds: PlayedRound[];
}

export interface Player {
  member: Member;
  pupil: SteadyPupil;
  cells: Cell[];
}

export interface ChaosClass {
  course: TestCourse;
  teacher: Launched;
  activities: Activity[];
  players: Player[];
}

/** A course with two mazes, both of which each pupil has opened. */
export async function openClass(lms: Lms, pupils: number): Promise<ChaosClass> {
  const course = newCourse(lms, { pupils, id: randomUUID() });
  const activities: Activity[] = [];
  for (const rule of RULES.slice(0, 2))
    activities.push({ rule, link: await course.assign({ grading: rule }) });
  const players: Player[] = [];
  for (const member of course.pupils) {
    const cells: Cell[] = [];
    for (const activity of activities) {
      cells.push({ activity, launched: await course.launch(member, activity.link), rounds: [] });
    }
    players.push({ member, pupil: new SteadyPupil(), cells });
  }
  return { course, teacher: await course.launch(course.teacher, 'picker'), activities, players };
}

/** Plays each activity in turn, and finishes every round unless it is erased. */
export async function playOn(
  { pupil, cells }: Player,
  seed: string,
  goesOn: () => boolean,
): Promise<'finished' | 'erased'> {
  const random = seedRandom(seed);
  for (let turn = 0; turn < cells.length || goesOn(); turn++) {
    const { launched, rounds } = cells[turn % cells.length]!;
    const plan = {
      misses: randomInteger(random, 0, 5),
      answerMs: pick(random, [QUICK_MS, QUICK_MS, SLOW_MS]),
    };
    if (!(await pupil.playRound(launched, plan, randomInteger(random, 400, 1000)))) return 'erased';
    rounds.push(plan);
  }
  return 'finished';
}

/** Worked out from what was played, with none of the tool's own code. */
export function earnedGrade({ activity: { rule }, rounds }: Cell): number {
  const marks = rounds.map(({ misses, answerMs }) =>
    rule.measure === 'speed' && answerMs === SLOW_MS ? 0 : 1 - misses / QUESTIONS,
  );
  const mean = marks.reduce((sum, mark) => sum + mark) / marks.length;
  return { best: Math.max(...marks), latest: marks.at(-1)!, mean }[rule.counted];
}
