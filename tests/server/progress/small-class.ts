import type { Answerer } from '@/lib/practice-lms/made-up/play-out';
import { fullName } from '@/lib/practice-lms/school';
import type { Launched } from '@/lib/practice-lms/visitor';
import { randomInteger, seedRandom } from '@/lib/questions/random';
import type { TestLms } from '../../support/lms';
import { newCourse } from '../../support/lms-course';
import { playInThePast, shareDatabase } from '../../support/past-rounds';
import { enrolmentIdOf, ReportReader } from '../../support/report-reader';
import type { TestServer } from '../../support/server';
import type { Typed } from './independent-rules';

const TIME_ZONE = 'America/New_York';
export const [PAT, PENNY, PIP, ZED] = [
  'Pat Pupil',
  'Penny Pupil',
  'Pip Pupil',
  'Zed Absent',
] as const;
export const NAMES = [PAT, PENNY, PIP, ZED];
// Mondays' midnights there. The clocks change on 8 March, whose lesson is on Monday in UTC.
export const MONDAYS = ['03-02T05', '03-09T04', '03-16T04', '03-23T04'].map((time) =>
  Date.parse(`2026-${time}:00Z`),
);
const LESSONS = [
  '03-02T15',
  '03-04T15',
  '03-09T03',
  '03-10T14',
  '03-10T18',
  '03-12T14',
  '03-17T14',
  '03-19T14',
  '03-20T14',
].map((time) => Date.parse(`2026-${time}:05Z`));
const ONE_TO_NINE = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const FACTS = {
  minus: ONE_TO_NINE.map((a) => `${a + 4} − 4`),
  times: ONE_TO_NINE.map((a) => `${a} × 7`),
};

export const typed: Typed[] = [];
export const rounds: { name: string; activity: string; at: number; ms: number }[] = [];
export const ids: Record<string, string> = {};

export const day = (at: number): string =>
  new Date(at).toLocaleDateString('en', { timeZone: TIME_ZONE, day: 'numeric', month: 'short' });

/** Pip adds where the question multiplies. Other mistakes look like nothing. */
function answerer(name: string, activity: string, at: number): Answerer {
  const random = seedRandom(`${name} ${activity} ${at}`);
  return ({ a, b }, tryNumber) => {
    const [fact, prompt, expected] =
      activity === 'times'
        ? [`${a} × 7`, `${a} × 7 = ?`, a * 7]
        : [`${a + b} − 4`, `${a + b} − ? = 4`, b];
    const right =
      tryNumber > 1 || randomInteger(random, 1, 100) > { [PAT]: 8, [PENNY]: 40, [PIP]: 70 }[name]!;
    const text = String(right ? expected : name === PIP && activity === 'times' ? a + 7 : 999);
    const firstKeyMs = randomInteger(random, 800, 5000);
    const reply = { typed: text, firstKeyMs, lastKeyMs: firstKeyMs + 300 * (text.length - 1) };
    typed.push({ name, activity, fact, prompt, right, try: tryNumber, at, ...reply });
    return reply;
  };
}

/** Plays three weeks of two activities, and notes in the lists above all that was typed. */
export async function playSmallClass(
  server: TestServer,
  lms: TestLms,
): Promise<{ teacher: ReportReader; pat: Launched }> {
  const letGo = shareDatabase(server);
  const course = newCourse(lms);
  const absent = course.enrol({ givenName: 'Zed', familyName: 'Absent' });
  const links = {
    minus: await course.assign({
      title: 'minus',
      source: { kind: 'arithmetic', operations: ['subtract'], tables: [4], blanks: ['right'] },
    }),
    times: await course.assign({ title: 'times', source: { kind: 'arithmetic', tables: [7] } }),
  };
  for (const pupil of course.pupils) {
    const name = fullName(pupil);
    const launches = {
      minus: await course.launch(pupil, links.minus),
      times: await course.launch(pupil, links.times),
    };
    ids[name] = await enrolmentIdOf(server, links.times, pupil);
    for (const lesson of pupil === absent ? [] : LESSONS.slice(0, name === PENNY ? 6 : undefined)) {
      for (const [order, [activity, launched]] of Object.entries(launches).entries()) {
        const at = lesson + order * 10 * 60_000;
        rounds.push({
          name,
          activity,
          at,
          ms: await playInThePast(launched, at, answerer(name, activity, at)),
        });
      }
    }
  }
  ids.times = links.times.custom.activity!;
  await letGo();
  return {
    teacher: await ReportReader.open(course, links.times, TIME_ZONE),
    pat: await course.launch(course.pupil, links.times),
  };
}
