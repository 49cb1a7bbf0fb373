import { expect, onTestFinished, test } from 'vitest';
import type { Link, Member } from '@/lib/practice-lms/model';
import { gradeOf } from '@/lib/practice-lms/school';
import type { Launched } from '@/lib/practice-lms/visitor';
import { pick, randomFraction, randomInteger, seedRandom } from '@/lib/questions/random';
import { startLms } from '../support/lms';
import { newCourse, type TestCourse } from '../support/lms-course';
import type { Fault } from '../support/lms-faults';
import { playMaze } from '../support/lms-play';
import { startServer } from '../support/server';

const PUPILS = 50;
const ACTIVITIES = 5;
const QUESTIONS = 9;
const FAULTS: Fault[] = ['outage', 'lost-reply'];

interface Cell {
  course: TestCourse;
  link: Link;
  pupil: Member;
  launched: Launched;
  /** What the latest round earned. */
  expected?: number;
}

async function openEveryActivity(course: TestCourse): Promise<Cell[]> {
  const cells: Cell[] = [];
  for (let index = 0; index < ACTIVITIES; index++) {
    const link = await course.assign({ grading: { counted: 'latest' } });
    const open = async (pupil: Member) => ({
      ...{ course, link, pupil },
      launched: await course.launch(pupil, link),
    });
    cells.push(...(await Promise.all(course.pupils.map(open))));
  }
  return cells;
}

test(
  '500 grades all arrive, though a third of the calls fail and the tool is killed twice',
  { timeout: 600_000 },
  async () => {
    const server = await startServer();
    const lms = await startLms(server);
    onTestFinished(async () => void (await Promise.all([server.stop(), lms.stop()])));
    const cells = [
      ...(await openEveryActivity(newCourse(lms, { pupils: PUPILS, mode: 'moodle' }))),
      ...(await openEveryActivity(newCourse(lms, { pupils: PUPILS, mode: 'canvas' }))),
    ];
    const random = seedRandom('storm');
    const failOneInThree = (): Fault | undefined =>
      randomFraction(random) < 1 / 3 ? pick(random, FAULTS) : undefined;

    async function play(playing: Cell[]): Promise<void> {
      for (const cell of playing) {
        const misses = randomInteger(random, 0, QUESTIONS);
        await playMaze(cell.launched, { misses });
        cell.expected = (QUESTIONS - misses) / QUESTIONS;
      }
    }

    /** The post that sets off the kill still lands, with nobody left to hear the answer. */
    async function killInMidDelivery(): Promise<void> {
      const killed = new Promise((resolve) => {
        lms.interference.fault = async ({ service }) => {
          if (service !== 'score') return failOneInThree();
          resolve(await server.kill('SIGKILL'));
          return undefined;
        };
      });
      await killed;
      lms.interference.fault = failOneInThree;
      await server.restart();
    }

    lms.interference.fault = failOneInThree;
    await play(cells.slice(0, 250));
    await killInMidDelivery();
    // Some play again, so that a late or repeated post of the older grade would show.
    await play([...cells.slice(250), ...cells.slice(200, 250), ...cells.slice(450)]);
    await killInMidDelivery();

    const unsent = () =>
      server.sql(`SELECT delay, refusal FROM results LEFT JOIN deliveries USING (activity_id, enrolment_id)
        WHERE sent_grade IS DISTINCT FROM grade`);
    await expect.poll(unsent, { timeout: 480_000, interval: 500 }).toEqual([]);
    const gradebook = cells.map(({ course, pupil, link }) => course.grade(pupil, link)?.toFixed(6));
    expect(gradebook).toHaveLength(500);
    expect(gradebook).toEqual(cells.map(({ expected }) => expected!.toFixed(6)));
    expect(lms.calls.filter(({ status }) => status >= 500).length).toBeGreaterThan(150);
    const attempts = cells.map(
      ({ course, pupil, link }) => gradeOf(course.column(link), pupil).attempts,
    );
    expect(attempts).toEqual(cells.map(({ course }) => Number(course.record.mode === 'canvas')));
  },
);
