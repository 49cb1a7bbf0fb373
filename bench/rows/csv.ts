import { type CsvKind, csvPath } from '@/components/reports/paths';
import type { Launched } from '@/lib/practice-lms/visitor';
import type { Row } from '../bench';
import { type Class, idsOf, launchTeacher, playedClass } from '../classes';
import { download } from '../download';
import type { Figure } from '../figure';
import { lengthenHistory } from '../history';
import { memoryMb } from '../stage';
import { medianMs, timeMs } from '../timing';
import { RUNS, versusMoodleReport } from './report';

const ANSWERS_OF_A_PLAYED_CLASS = 10_000;

async function downloader(played: Class, kind: CsvKind): Promise<() => Promise<number>> {
  const teacher: Launched = await launchTeacher(played);
  const { courseId, activityId } = await idsOf(played);
  return () => download(teacher, csvPath(courseId, kind, { activity: activityId }));
}

async function withPeakMemory(played: Class): Promise<{ rows: number; ms: number; mb: number }> {
  const read = await downloader(played, 'answers');
  let [rows, mb] = [0, 0];
  const sample = (): number => (mb = Math.max(mb, memoryMb(played.stage)));
  const sampling = setInterval(sample, 250);
  const ms = await timeMs(async () => (rows = (await read()) - 1));
  clearInterval(sampling);
  return { rows, ms, mb: sample() };
}

/** One process, so that both downloads are made by the same one. */
async function flatMemory(played: Class, rows: number): Promise<Figure[]> {
  const shorter = await playedClass(played.stage);
  await lengthenHistory(shorter, Math.ceil(rows / 10 / ANSWERS_OF_A_PLAYED_CLASS));
  await lengthenHistory(played, Math.ceil(rows / ANSWERS_OF_A_PLAYED_CLASS));
  await played.stage.server.restart({ WORKERS: '1' });
  const tenth = await withPeakMemory(shorter);
  const whole = await withPeakMemory(played);
  const name = `CSV of ${whole.rows.toLocaleString('en')} answers`;
  return [
    { name, value: whole.ms / 1000, unit: 's' },
    {
      name: `${name}, peak memory of one worker`,
      value: whole.mb,
      unit: 'MB',
      versus: { name: `${tenth.rows.toLocaleString('en')} answers`, value: tenth.mb },
      target: { atMost: 1.25, ofRatio: true },
    },
  ];
}

export const csv: Row = async (bench) => {
  const small = await bench.smallClass();
  const roundsMs = await medianMs(await downloader(small, 'rounds'), RUNS);
  const answersMs = await medianMs(await downloader(small, 'answers'), RUNS);
  const versus = await versusMoodleReport(bench, '&download=csv');
  const target = { atMost: 0.5, ofRatio: true };
  return [
    { name: 'CSV of 1,000 rounds, a row a round', value: roundsMs, unit: 'ms', versus, target },
    { name: 'The same, a row an answer', value: answersMs, unit: 'ms', versus, target },
    ...(await bench.onFreshStage(async (stage) =>
      flatMemory(await playedClass(stage), bench.options.answers / 10),
    )),
  ];
};
