import type { Bench, Row } from '../bench';
import { type Class, launchTeacher } from '../classes';
import { download } from '../download';
import type { Figure } from '../figure';
import { MoodleUser } from '../peers/moodle';
import { medianMs } from '../timing';

export const RUNS = 40;

async function reportMs(played: Class): Promise<number> {
  const teacher = await launchTeacher(played);
  return medianMs(() => download(teacher), RUNS);
}

/** Times Moodle's report, or with `query` a download of it, if the bench was given one. */
export async function versusMoodleReport(bench: Bench, query = ''): Promise<Figure['versus']> {
  const { moodleReport, moodleTeacher } = bench.options;
  if (!moodleReport) return undefined;
  const teacher = await MoodleUser.signIn(moodleReport, moodleTeacher);
  return { name: 'Moodle', value: await medianMs(() => teacher.visit(moodleReport + query), RUNS) };
}

export const report: Row = async (bench) => {
  const smallMs = await reportMs(await bench.smallClass());
  const versus = await versusMoodleReport(bench);
  const long = await bench.longClass();
  return [
    {
      name: 'Class report, 100 pupils and 1,000 rounds',
      value: smallMs,
      unit: 'ms',
      versus,
      target: { atMost: 1 / 3, ofRatio: true },
    },
    {
      name: `10,000 rounds, among ${long.answers.toLocaleString('en')} answers`,
      value: await reportMs(long),
      unit: 'ms',
      versus: { name: '1,000 rounds', value: smallMs },
      target: { atMost: 2, ofRatio: true },
    },
  ];
};
