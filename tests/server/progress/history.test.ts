import { afterAll, beforeAll, expect, test } from 'vitest';
import type { OpenRound } from '@/lib/play/protocol';
import type { Answerer } from '@/lib/practice-lms/made-up/play-out';
import { callApi, type Launched, readApi } from '@/lib/practice-lms/visitor';
import type { Gain } from '@/lib/progress/gains';
import { askedFact, describeFact, writeFact } from '@/lib/questions/arithmetic';
import type { ArithmeticQuestion } from '@/lib/questions/question';
import type { OwnProgress } from '@/lib/store/progress/own-progress';
import { newCourse } from '../../support/lms-course';
import { missing, playMaze, visitPage } from '../../support/lms-play';
import { playInThePast, shareDatabase } from '../../support/past-rounds';
import { ReportReader } from '../../support/report-reader';
import { useSite } from '../../support/site';

const DAY_MS = 86_400_000;
const SEVENS = { kind: 'arithmetic' as const, tables: [7] };

const site = useSite();
let letGo: () => Promise<void>;

beforeAll(() => {
  letGo = shareDatabase(site.server);
});

afterAll(() => letGo());

const missing8x7: Answerer = ({ a, b }, tryNumber) => ({
  typed: String(a === 8 && b === 7 && tryNumber === 1 ? 49 : a * b),
  firstKeyMs: 1000,
  lastKeyMs: 1200,
});

async function deckOf(launched: Launched): Promise<string[]> {
  const { state } = await readApi<OpenRound>(launched, '/api/play/rounds', {});
  return (state as { quiz: { deck: ArithmeticQuestion[] } }).quiz.deck
    .map(askedFact)
    .map(writeFact);
}

async function fluentFacts(launched: Launched): Promise<number> {
  const { facts } = await readApi<OwnProgress>(launched, '/api/play/progress');
  return facts.filter(({ state }) => state === 'fluent').length;
}

test('a summary stays short however often its fact is asked', async () => {
  const course = newCourse(site.lms);
  const link = await course.assign({ source: { ...SEVENS, min: 8, max: 8 } });
  for (let round = 0; round < 6; round++) await course.play(course.pupil, link);
  const [summary] = await site.server.sql(
    'SELECT asked, array_length(tries, 1) AS kept FROM fact_summaries WHERE scope_id = $1',
    [link.custom.activity],
  );
  expect(summary!.asked).toBe(54);
  expect(summary!.kept).toBeLessThanOrEqual(16);
});

test('one history spans activities, and tells a pupil what a round improved', async () => {
  const course = newCourse(site.lms);
  const [first, second] = [
    await course.assign({ source: SEVENS }),
    await course.assign({ source: SEVENS }),
  ];
  await playInThePast(await course.launch(course.pupil, first), Date.now() - DAY_MS, missing8x7);
  const launched = await course.launch(course.pupil, second);
  expect(await fluentFacts(launched)).toBe(0);

  const { roundId } = await playMaze(launched);
  expect(await fluentFacts(launched)).toBe(8);
  const path = `/api/play/progress/rounds/${roundId}`;
  const gains = await readApi<Gain[]>(launched, path);
  expect(
    gains.map(({ kind, facts }) => [kind, facts.map((fact) => describeFact(fact).column)]),
  ).toEqual([
    ['fluent', [1, 2, 3, 4, 5, 6, 7, 9]],
    ['mended', [8]],
  ]);
  const classmate = await course.launch(course.pupils[1]!, second);
  expect(await fluentFacts(classmate)).toBe(0);
  expect((await callApi(classmate, path)).status).toBe(404);
});

test('slow typing is not taken for slow thinking', async () => {
  const course = newCourse(site.lms);
  const link = await course.assign({ source: { ...SEVENS, min: 2 } });
  const fluentWith = async (
    pupil: number,
    firstKeyMs: number,
    lastKeyMs: number,
  ): Promise<number> => {
    const launched = await course.launch(course.pupils[pupil]!, link);
    const answer: Answerer = ({ a, b }) => ({ typed: String(a * b), firstKeyMs, lastKeyMs });
    for (const daysAgo of [2, 1])
      await playInThePast(launched, Date.now() - daysAgo * DAY_MS, answer);
    return fluentFacts(launched);
  };
  expect(await fluentWith(0, 3400, 4600)).toBe(8);
  expect(await fluentWith(1, 3400, 3600)).toBe(0);
  // A first key pressed at once, to think afterwards, wins nothing.
  expect(await fluentWith(2, 200, 9000)).toBe(0);
});

test.each(['maze', 'tetri'] as const)(
  'an adaptive %s deals a fact missed elsewhere, keeps to its range and stores its choice',
  async (game) => {
    const course = newCourse(site.lms);
    await course.play(course.pupil, await course.assign({ source: SEVENS }), {
      answer: missing8x7,
    });
    const link = await course.assign({
      game,
      source: { kind: 'arithmetic', min: 5, adaptive: true },
    });
    const launched = await course.launch(course.pupil, link);
    const deck = await deckOf(launched);
    expect(deck.slice(0, 9)).toContain('8 × 7');
    expect(deck.filter((fact) => !/^[5-9] × [2-9]$/.test(fact))).toEqual([]);

    await course.play(course.pupil, course.record.links[0]!, { misses: 9 });
    expect(await deckOf(launched)).toEqual(deck);
  },
);

test('an adaptive maze graded on completion costs no marks for misses', async () => {
  const course = newCourse(site.lms);
  const link = await course.assign({
    source: { kind: 'arithmetic', adaptive: true },
    grading: { measure: 'completion' },
  });
  const { standing } = await course.play(course.pupil, link, { answer: missing({ misses: 5 }) });
  expect(standing?.grade).toBe(1);
});

test('a mistyped address is not found, and days without practice say so', async () => {
  const course = newCourse(site.lms);
  const link = await course.assign();
  await course.play(course.pupil, link);
  const teacher = await ReportReader.open(course, link);
  const foreign = (await newCourse(site.lms).assign()).custom.activity;
  for (const path of [
    'progress?from=soon',
    'progress?activity=x',
    `progress?activity=${foreign}`,
    'progress/multiply-7',
    'pupils/x',
  ]) {
    expect((await visitPage(teacher.launched, teacher.path(path))).status, path).toBe(404);
  }
  for (const days of ['from=2999-12-31', 'to=1900-01-01']) {
    expect((await teacher.page(teacher.path(`progress?${days}`))).text).toContain(
      'No practice on these days',
    );
  }
  expect(
    (await teacher.page(teacher.path('progress?from=1900-01-01&to=2999-12-31'))).table(
      'Right at first try',
    ),
  ).toHaveLength(1);
});
