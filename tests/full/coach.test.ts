import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { withCoach } from '@/lib/games/quiz-policy';
import type { MazeState } from '@/lib/games/maze/rules';
import type { OpenRound } from '@/lib/play/protocol';
import type { Answerer } from '@/lib/practice-lms/made-up/play-out';
import type { Link } from '@/lib/practice-lms/model';
import { readApi } from '@/lib/practice-lms/visitor';
import { askedFact, writeFact } from '@/lib/questions/arithmetic';
import type { ArithmeticQuestion } from '@/lib/questions/question';
import type { OwnProgress } from '@/lib/store/progress/own-progress';
import { newCourse, type Plan, type TestCourse } from '../support/lms-course';
import { missing } from '../support/lms-play';
import { playInThePast, shareDatabase } from '../support/past-rounds';
import { enrolmentIdOf, ReportReader } from '../support/report-reader';
import { useSite } from '../support/site';

const DAY_MS = 86_400_000;

const site = useSite();
let letGo: () => Promise<void>;
beforeAll(() => {
  letGo = shareDatabase(site.server);
});
afterAll(() => letGo());

const table = (number: number, coach = true): Plan => ({
  settings: withCoach({}, coach),
  source: { kind: 'arithmetic', tables: [number] },
});

/** Types 54 for 8 × 7 so many times, and slowly ever after. All else is right in a second. */
function missing8x7(times: number): Answerer {
  let met = 0;
  return ({ a, b }) => {
    const isIt = a === 8 && b === 7;
    const ms = isIt && met > 0 ? 9000 : 1000;
    return { typed: String(isIt && met++ < times ? 54 : a * b), firstKeyMs: ms, lastKeyMs: ms };
  };
}

async function playDaysAgo(course: TestCourse, link: Link, days: number, answer: Answerer) {
  await playInThePast(await course.launch(course.pupil, link), Date.now() - days * DAY_MS, answer);
}

async function dealt(course: TestCourse, link: Link, pupil = course.pupil) {
  const round = await readApi<OpenRound>(await course.launch(pupil, link), '/api/play/rounds', {});
  const { quiz, objects } = round.state as MazeState;
  const deck = quiz.deck as ArithmeticQuestion[];
  const names = deck.map(askedFact).map(writeFact);
  return { deck, objects, own: names.slice(0, 9), earlier: names.slice(9) };
}

describe('on the next day', () => {
  test('a miss comes first in a coached activity that holds it, once, and for no marks', async () => {
    const course = newCourse(site.lms);
    const classic = await course.assign(table(7, false));
    await playDaysAgo(course, classic, 1, missing8x7(1));
    expect((await dealt(course, classic)).earlier).toEqual([]);
    expect((await dealt(course, await course.assign(table(3)))).earlier).toEqual([]);

    const link = await course.assign({ ...table(7), classSeed: '12' });
    const [own, classmates] = [
      await dealt(course, link),
      await dealt(course, link, course.pupils[1]),
    ];
    expect(own).toMatchObject({ earlier: ['8 × 7'], own: classmates.own });
    expect(own.objects).toEqual(classmates.objects);
    const { roundId } = await course.play(course.pupil, link, { answer: missing8x7(1) });
    const stored = 'SELECT item, correct, is_return FROM answers WHERE round_id = $1';
    const [first] = await site.server.sql(`${stored} ORDER BY move_number`, [roundId]);
    expect(first).toEqual({ item: '8-7', correct: false, is_return: true });
    await expect.poll(() => course.grade(course.pupil, link)).toBe(1);
    expect((await dealt(course, link)).earlier).toEqual([]);
  });

  test.each([
    ['recalled is let be', 0, []],
    ['missed again returns on the day after', 1, ['8 × 7']],
  ])('a fact that is %s', async (_, misses, earlier) => {
    const course = newCourse(site.lms);
    const link = await course.assign(table(7));
    await playDaysAgo(course, link, 2, missing8x7(1));
    await playDaysAgo(course, link, 1, missing8x7(misses));
    expect((await dealt(course, link)).earlier).toEqual(earlier);
  });

  test('three misses return at most, however many rounds are played', async () => {
    const course = newCourse(site.lms);
    const link = await course.assign(table(7));
    await playDaysAgo(course, link, 1, missing({ misses: 9 }));
    const tetri = await course.assign({ ...table(7), game: 'tetri' });
    expect((await dealt(course, tetri)).deck).toHaveLength(43);
    expect((await dealt(course, link)).earlier).toHaveLength(3);
    await course.play(course.pupil, link);
    expect((await dealt(course, link)).earlier).toEqual([]);
  });
});

test('a hint rests on a fact only once this pupil has got it right', async () => {
  const course = newCourse(site.lms);
  const link = await course.assign(table(7));
  expect((await dealt(course, link)).deck.filter(({ known }) => known)).toEqual([]);
  await course.play(course.pupil, link, { answer: missing8x7(1) });
  const supports = (await dealt(course, link)).deck.flatMap(({ known }) => known ?? []);
  expect(supports.map(writeFact)).toContain('5 × 7');
  expect(supports.map(writeFact)).not.toContain('8 × 7');
});

test('hinted and returning tries are marked, and change no figure of a classic round', async () => {
  async function read(coach: boolean, misses: number) {
    const course = newCourse(site.lms);
    const link = await course.assign(table(7, coach));
    await course.play(course.pupil, link, { answer: missing8x7(misses) });
    await expect.poll(() => course.grade(course.pupil, link)).toBeCloseTo(8 / 9, 3);
    const teacher = await ReportReader.open(course, link);
    const pupil = await enrolmentIdOf(site.server, link, course.pupil);
    const [report, own] = [await teacher.page(), await teacher.pupilPage(/Pat/)];
    const [summary] = await teacher.csv(teacher.path('csv?rows=summary'));
    const launched = await course.launch(course.pupil, link);
    const { facts, practiseNext } = await readApi<OwnProgress>(launched, '/api/play/progress');
    const columns = ['Asked', 'Accuracy (%)', 'Median answer time (s)'];
    const rows = (query: string) => site.server.sql(query, [pupil]);
    const figures = {
      questions: report.table('Questions'),
      accuracy: own.table('Accuracy by round'),
      summary: columns.map((column) => summary![column]),
      facts: facts.toSorted((one, other) => one.item.localeCompare(other.item)),
      practiseNext,
      histories: await rows(`SELECT DISTINCT item, asked, correct, array_length(tries, 1)
        FROM fact_summaries WHERE enrolment_id = $1 ORDER BY item`),
      periods: await rows(`SELECT sum(asked) AS asked, sum(correct) AS correct, sum(answer_ms) AS ms
        FROM practice_periods WHERE enrolment_id = $1`),
    };
    return { teacher, pupil, own, figures };
  }
  const classic = await read(false, 1);
  const { teacher, pupil, own, figures } = await read(true, 3);
  expect(figures).toEqual(classic.figures);
  expect(figures.summary).toEqual(['9', '88.89', '1']);

  const marked = ['1', '2 (after a hint)', '3 (after the working)'];
  const errors = own.table('Every error, as typed');
  expect(errors.map((row) => row.Try).reverse()).toEqual(marked);
  const fact = await teacher.page(teacher.path(`progress/multiply-8-7?pupil=${pupil}`));
  for (const mark of [...marked, '2 (return)']) expect(fact.text).toContain(mark);
  const answers = await teacher.csv(teacher.path('csv'));
  expect(Object.keys(answers[0]!).slice(-3)).toEqual(['Answer time (s)', 'Help', 'Return']);
  const at8x7 = answers.filter((row) => row.Question!.startsWith('8 × 7'));
  expect(at8x7.slice(0, 5).map((row) => [row.Help, row.Return])).toEqual([
    ['', 'no'],
    ['after a hint', 'no'],
    ['after the working', 'no'],
    ['after the working', 'no'],
    ['', 'yes'],
  ]);
});
