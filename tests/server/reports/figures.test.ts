import { beforeAll, expect, test, vi } from 'vitest';
import type { Answerer } from '@/lib/practice-lms/made-up/play-out';
import type { Member } from '@/lib/practice-lms/model';
import { fullName } from '@/lib/practice-lms/school';
import { randomInteger, seedRandom } from '@/lib/questions/random';
import { newCourse } from '../../support/lms-course';
import { abandonMaze } from '../../support/part-rounds';
import { ReportReader } from '../../support/report-reader';
import { useSite } from '../../support/site';

// Every figure is worked out again here from what the pupils typed, with none of the product's code.
interface Try {
  name: string;
  round: number;
  prompt: string;
  expected: number;
  typed: number;
  try: number;
  ms: number;
}

interface FinishedRound {
  name: string;
  round: number;
  ms: number;
}

const ROUNDS_FINISHED = { 'Pat Pupil': 3, 'Penny Pupil': 2, 'Pip Pupil': 1 };
const ABANDONED_ANSWERS = 4;
const tries: Try[] = [];
const finished: FinishedRound[] = [];
const site = useSite();
let teacher: ReportReader;

const firstTries = (which: Partial<Try> = {}): Try[] =>
  tries.filter((one) => one.try === 1 && matches(one, which));
const matches = (item: object, which: object): boolean =>
  Object.entries(which).every(([key, value]) => item[key as keyof object] === value);
const wrong = (some: Try[]): Try[] => some.filter(({ typed, expected }) => typed !== expected);
const share = (some: Try[]): number => 1 - wrong(some).length / some.length;
const percent = (value: number): string => `${Math.round(value * 100 + 1e-9)}%`;
const seconds = (ms: number): string => `${Math.round(ms / 100) / 10} s`;
const bestShare = (name: string): number =>
  Math.max(
    ...finished
      .filter((round) => round.name === name)
      .map(({ round }) => share(firstTries({ name, round }))),
  );

function medianMs(some: { ms: number }[]): number {
  const sorted = some.map(({ ms }) => ms).sort((first, second) => first - second);
  return (sorted[Math.floor(sorted.length / 2)]! + sorted[Math.ceil(sorted.length / 2) - 1]!) / 2;
}

function answerer(pupil: Member, round: number, record: Try[]): Answerer {
  const name = fullName(pupil);
  const random = seedRandom(`${name} ${round}`);
  return ({ a, b }, tryNumber) => {
    const slip =
      tryNumber < 3 && randomInteger(random, 1, 3) === 1 ? randomInteger(random, 1, 2) : 0;
    const [expected, ms] = [a * b, randomInteger(random, 600, 7000)];
    const prompt = `${a} × ${b} = ?`;
    record.push({ name, round, prompt, expected, typed: expected + slip, try: tryNumber, ms });
    return { typed: String(expected + slip), firstKeyMs: ms - 300, lastKeyMs: ms };
  };
}

beforeAll(async () => {
  const course = newCourse(site.lms);
  course.enrol({ givenName: 'Zed', familyName: 'Absent' });
  const link = await course.assign({ source: { kind: 'arithmetic', tables: [7] } });
  for (const pupil of course.pupils.slice(0, 3)) {
    const name = fullName(pupil) as keyof typeof ROUNDS_FINISHED;
    for (let round = 1; round <= ROUNDS_FINISHED[name]; round++) {
      const { roundId } = await course.play(pupil, link, { answer: answerer(pupil, round, tries) });
      const [row] = await site.server.sql(
        `SELECT moves->-1->'at' AS ms FROM move_batches WHERE round_id = $1`,
        [roundId],
      );
      finished.push({ name, round, ms: row!.ms });
    }
  }
  const [pip, unsent] = [course.pupils[2]!, [] as Try[]];
  await abandonMaze(await course.launch(pip, link), ABANDONED_ANSWERS, answerer(pip, 2, unsent));
  tries.push(...unsent.slice(0, ABANDONED_ANSWERS));
  teacher = await ReportReader.open(course, link);
  await vi.waitFor(async () => {
    const statuses = (await teacher.page()).table('Class').map((row) => row.Status);
    expect(statuses).toEqual(['Sent', 'Sent', 'Sent', 'Not started']);
  }, 60_000);
});

test('the class table counts every first try, abandoned rounds included', async () => {
  expect((await teacher.page()).table('Class')).toMatchObject([
    ...Object.entries(ROUNDS_FINISHED).map(([name, rounds]) => ({
      Pupil: name,
      Rounds: String(rounds),
      Accuracy: percent(share(firstTries({ name }))),
      'Median answer time': seconds(medianMs(firstTries({ name }))),
      'Best time': seconds(
        Math.min(...finished.filter((round) => round.name === name).map(({ ms }) => ms)),
      ),
      Grade: percent(bestShare(name)),
    })),
    { Pupil: 'Zed Absent', Rounds: '–', Accuracy: '–', Grade: '–' },
  ]);
});

test('the headline figures are those of the whole class', async () => {
  const grades = Object.keys(ROUNDS_FINISHED).map(bestShare);
  expect((await teacher.page()).figures).toMatchObject({
    'Have started': '3 of 4',
    'Class accuracy': percent(share(firstTries())),
    'Median answer time': seconds(medianMs(firstTries())),
    'Mean grade': percent(grades.reduce((sum, grade) => sum + grade) / grades.length),
    'Yet to start': 'Zed Absent',
  });
});

test('the charts follow the class from round to round', async () => {
  const page = await teacher.page();
  expect(page.table('Accuracy by round')).toEqual(
    [1, 2, 3].map((round) => ({
      Round: String(round),
      Class: percent(share(firstTries({ round }))),
    })),
  );
  expect(page.table('Time by round').map((row) => row.Class)).toEqual(
    [1, 2, 3].map((round) => seconds(medianMs(finished.filter((one) => one.round === round)))),
  );
});

test('each question has its accuracy, time and commonest wrong answers, most missed first', async () => {
  const rows = (await teacher.page(`${teacher.launched.destination.pathname}/questions`)).table(
    'Questions',
  );
  expect(rows).toHaveLength(9);
  for (const row of rows) {
    const asked = firstTries({ prompt: row.Question });
    const timesTyped = (typed: number): number =>
      wrong(asked).filter((one) => one.typed === typed).length;
    const commonest = [...new Set(wrong(asked).map(({ typed }) => typed))]
      .sort(
        (first, second) =>
          timesTyped(second) - timesTyped(first) || String(first).localeCompare(String(second)),
      )
      .map(
        (typed) => `${typed} (${timesTyped(typed) === 1 ? 'once' : `${timesTyped(typed)} times`})`,
      );
    expect(row).toMatchObject({
      'Right answer': String(asked[0]!.expected),
      Asked: String(asked.length),
      Missed: String(wrong(asked).length),
      'Right at first try': percent(share(asked)),
      'Median answer time': seconds(medianMs(asked)),
    });
    expect(row['Commonest wrong answers']!.match(/\d+ \(.+?\)/g) ?? []).toEqual(commonest);
  }
  const misses = rows.map((row) => Number(row.Missed));
  expect(misses).toEqual(misses.toSorted((first, second) => second - first));
  expect((await teacher.page()).table('Questions')).toEqual(
    rows.filter((row) => row.Missed !== '0'),
  );
});

test('a pupil’s page has every error as typed, and every round with its replay', async () => {
  const name = 'Pip Pupil';
  const page = await teacher.pupilPage(/Pip/);
  const errors = wrong(tries.filter((one) => one.name === name)).reverse();
  expect(errors).not.toEqual([]);
  expect(page.table('Every error, as typed')).toMatchObject(
    errors.map((error) => ({
      Question: error.prompt,
      Typed: String(error.typed),
      'Right answer': String(error.expected),
      Try: String(error.try),
      Time: seconds(error.ms),
      Round: `Round ${error.round}`,
    })),
  );
  expect(page.table('Rounds')).toMatchObject(
    [2, 1].map((round) => {
      const asked = firstTries({ name, round });
      return {
        Round: round === 2 ? '2 Unfinished' : '1',
        Accuracy: `${asked.length - wrong(asked).length} of ${asked.length}`,
        'Median answer time': seconds(medianMs(asked)),
      };
    }),
  );
  expect(page.table('Accuracy by round')).toEqual(
    [1, 2].map((round) => ({
      Round: String(round),
      [name]: percent(share(firstTries({ name, round }))),
      Class: percent(share(firstTries({ round }))),
    })),
  );
  expect(new Set(page.links(/^Replay round/)).size).toBe(2);
});

test('the page’s one "Download CSV" link gives every answer, in order', async () => {
  const links = (await teacher.page()).links(/Download CSV/i);
  expect(links).toHaveLength(1);
  expect(await teacher.csv(links[0]!)).toMatchObject(
    tries.map((one) => ({
      Pupil: one.name,
      Round: String(one.round),
      Question: one.prompt,
      'Right answer': String(one.expected),
      Typed: String(one.typed),
      Right: one.typed === one.expected ? 'yes' : 'no',
      Try: String(one.try),
      'First key (s)': String((one.ms - 300) / 1000),
      'Answer time (s)': String(one.ms / 1000),
    })),
  );
});

test('the summary download has the same figures, and those who have not started', async () => {
  const rows = await teacher.csv(teacher.path('csv?rows=summary'));
  expect(rows.map((row) => row.Pupil)).toEqual([...Object.keys(ROUNDS_FINISHED), 'Zed Absent']);
  for (const [index, [name, rounds]] of Object.entries(ROUNDS_FINISHED).entries()) {
    const [row, asked] = [rows[index]!, firstTries({ name })];
    expect(row).toMatchObject({
      'Rounds finished': String(rounds),
      Asked: String(asked.length),
      'Grade status': 'Sent',
    });
    expect(Number(row['Accuracy (%)'])).toBeCloseTo(share(asked) * 100, 1);
    expect(Number(row['Median answer time (s)'])).toBeCloseTo(medianMs(asked) / 1000, 2);
    expect(Number(row['Grade (%)'])).toBeCloseTo(bestShare(name) * 100, 1);
  }
  expect(rows[3]).toMatchObject({ Asked: '0', 'Accuracy (%)': '', 'Grade (%)': '' });
  const [dated] = await teacher.csv(teacher.path('csv?rows=summary&to=2020-01-01'));
  expect(dated).toMatchObject({ Asked: '0', 'Grade today (%)': rows[0]!['Grade (%)'] });
});
