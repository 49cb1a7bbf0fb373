import { setTimeout as sleep } from 'node:timers/promises';
import { visitPage } from '@/tests/support/lms-play';
import type { Row } from '../bench';
import { CLASS_SIZE, launchedClass, launchTeacher } from '../classes';
import { capped } from '../figure';
import { Pupil } from '../pupil';
import { memoryMb } from '../stage';
import { median, percentile, repeat, timeMs } from '../timing';

const PUPILS = 2000;
// Pupils start over this time, so that they do not all finish their rounds together.
const ARRIVAL_MS = 20_000;
const PAUSE_BETWEEN_ROUNDS_MS = 4000;
const MEMORY_SAMPLES = 60;

interface Lesson {
  endsAt: number;
  saveMs: number[];
  errors: number;
}

async function playRound(pupil: Pupil, lesson: Lesson): Promise<void> {
  const { roundId, batches } = await pupil.startRound();
  const startedAt = performance.now();
  for (const batch of batches) {
    const dueAt = Math.min(startedAt + batch.dueMs, lesson.endsAt);
    await sleep(Math.max(dueAt - performance.now(), 0));
    if (dueAt === lesson.endsAt) return;
    lesson.saveMs.push(await timeMs(() => pupil.save(roundId, batch)));
  }
}

async function attend(pupil: Pupil, arrivesAfterMs: number, lesson: Lesson): Promise<void> {
  await sleep(arrivesAfterMs);
  await pupil.openPage().catch(() => lesson.errors++);
  while (performance.now() < lesson.endsAt) {
    await playRound(pupil, lesson).catch(() => lesson.errors++);
    await sleep(PAUSE_BETWEEN_ROUNDS_MS);
  }
  pupil.leave();
}

export const soak: Row = (bench) =>
  bench.onFreshStage(async (stage) => {
    const { soakSeconds } = bench.options;
    const classes = await repeat(PUPILS / CLASS_SIZE, () => launchedClass(stage, CLASS_SIZE));
    const pupils = classes.flatMap(({ launches }) => launches.map((launch) => new Pupil(launch)));
    // Each worker loads the teachers' pages too, as it would in a school.
    await Promise.all(
      classes.map(async (each) => (await visitPage(await launchTeacher(each))).text()),
    );
    const endsAt = performance.now() + ARRIVAL_MS + soakSeconds * 1000;
    const lesson: Lesson = { endsAt, saveMs: [], errors: 0 };
    const attending = pupils.map((pupil, at) => attend(pupil, (at / PUPILS) * ARRIVAL_MS, lesson));
    await sleep(ARRIVAL_MS);
    const savedOnArrival = lesson.saveMs.length;
    const memory = await repeat(MEMORY_SAMPLES, async () => {
      await sleep((soakSeconds * 1000) / MEMORY_SAMPLES);
      return memoryMb(stage);
    });
    await Promise.all(attending);

    const third = MEMORY_SAMPLES / 3;
    const rate = (lesson.saveMs.length - savedOnArrival) / soakSeconds;
    return [
      { name: `${PUPILS} pupils for ${soakSeconds} s`, value: rate, unit: 'saves a second' },
      { name: 'Save, median', value: median(lesson.saveMs), unit: 'ms' },
      capped('Save, 95th percentile', percentile(lesson.saveMs, 0.95), 'ms', 100),
      capped('Errors', lesson.errors, 'requests', 0),
      capped('Memory of the instance, peak', Math.max(...memory), 'MB', 600),
      {
        name: 'Memory in the last third',
        value: median(memory.slice(-third)),
        unit: 'MB',
        versus: { name: 'the middle third', value: median(memory.slice(third, -third)) },
        target: { atMost: 1.05, ofRatio: true },
      },
    ];
  });
