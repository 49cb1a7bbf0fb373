import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { halvingMove } from '@/lib/games/hurkle/bot';
import { hurkleRules, type HurkleState } from '@/lib/games/hurkle/rules';
import type { OpenRound, Receipt } from '@/lib/play/protocol';
import { type Launched, readApi } from '@/lib/practice-lms/visitor';
import { newCourse } from '../../support/lms-course';
import { missing } from '../../support/lms-play';
import { playHurkle } from '../../support/part-rounds';
import { playInThePast, shareDatabase } from '../../support/past-rounds';
import { enrolmentIdOf, type ReportPage, ReportReader } from '../../support/report-reader';
import { useSite } from '../../support/site';

const site = useSite();
let letGo: () => Promise<void>;
beforeAll(() => void (letGo = shareDatabase(site.server)));
afterAll(() => letGo());

describe('a class that last played long ago', () => {
  const DAYS_IN_MARCH = { Pat: [2, 3, 20], Penny: [2, 3, 11, 20], Pip: [2], Number: [11, 20] };
  const ids: Record<string, string> = {};
  let teacher: ReportReader;
  const page = (path: string): Promise<ReportPage> => teacher.page(teacher.path(path));

  beforeAll(async () => {
    const course = newCourse(site.lms, { pupils: 5 });
    const link = await course.assign({ source: { kind: 'arithmetic', tables: [7] } });
    for (const pupil of course.pupils) await course.launch(pupil, link);
    for (const [index, [name, days]] of Object.entries(DAYS_IN_MARCH).entries()) {
      const launched = await course.launch(course.pupils[index]!, link);
      ids[name] = await enrolmentIdOf(site.server, link, course.pupils[index]!);
      for (const day of days) {
        const misses = name === 'Pip' ? 9 : 0;
        await playInThePast(launched, Date.UTC(2026, 2, day, 10), missing({ misses }));
      }
    }
    teacher = await ReportReader.open(course, link);
  });

  test('a pupil’s page calls them away only if the overview does', async () => {
    expect((await page('progress')).text).toContain('for a week or more: Pip Pupil.');
    expect((await page(`pupils/${ids.Pip}`)).text).toMatch(/Has not played since Mar 2\./);
    expect((await page(`pupils/${ids.Pat}`)).text).not.toContain('Has not played');
  });

  test('a pupil who came back is not said to have stopped', async () => {
    expect((await page('progress?to=2026-03-12')).text).not.toMatch(/a week or more.{0,20}Pat P/);
    expect((await page(`pupils/${ids.Pat}?to=2026-03-12`)).text).not.toContain('Has not played');
  });

  test('on chosen days, only a pupil who never played has not started', async () => {
    const shown = await page('progress?from=2026-03-10&to=2026-03-12');
    expect(shown.table('Facts by pupil').map((row) => [row.Fluent, row['Last played']])).toEqual([
      ['0', 'Mar 11'],
      ['0', 'Not started'],
      ['9', 'Did not play on these days'],
      ['9', 'Mar 11'],
      ['0', 'Did not play on these days'],
    ]);
    expect(shown.text).toContain('get started: Number 5 Pupil.');
    expect(shown.text).toContain('did not play on these days: Pat Pupil and Pip Pupil.');
    expect(shown.text).not.toContain('NaN');
  });

  test('a parent’s report gives one number of fluent facts, whatever its first day', async () => {
    for (const query of ['', '?from=2026-03-19']) {
      const sheet = await page(`pupils/${ids.Pat}/report${query}`);
      expect(sheet.text).toContain('Pat Pupil knows 9 number facts by heart.');
      expect(Object.values(sheet.table('Week by week')[0]!).at(-1)).toBe('9');
    }
  });

  test('Progress downloads its table and its map, under its filter', async () => {
    const shown = await page('progress?from=2026-03-02&to=2026-03-10');
    const pupils = await teacher.csv(shown.links(/Download CSV/)[0]!);
    const figures = ['Pupil', 'Fluent', 'Quick on one day', 'Right but slow', 'Weak'];
    expect(pupils.map((row) => figures.map((name) => row[name]))).toEqual(
      shown.table('Facts by pupil').map((row) => figures.map((name) => row[name])),
    );
    expect(
      pupils.map((row) => [row['Recent accuracy (%)'], row['Last played (UTC)'], row['8 × 7']]),
    ).toEqual([
      ['', 'Did not play on these days', ''],
      ['', 'Not started', ''],
      ['100', '2026-03-03', 'Fluent'],
      ['100', '2026-03-03', 'Fluent'],
      ['0', '2026-03-02', 'Weak'],
    ]);

    const facts = await teacher.csv(shown.links(/Download the map/)[0]!);
    expect(
      facts.map(
        (row) =>
          `2/3! (${row.Fact}): ${row.Fluent} fluent, ${row['Quick on one day']} quick on one day, ${row['Right but slow']} slow, ${row.Weak} weak, ${row.Unseen} unseen. Too few answers to tell.`,
      ),
    ).toEqual(shown.labels(/ unseen/));
    expect(facts.map((row) => row['Quick, of those who tried (%)'])).toEqual(Array(9).fill('67'));
  });

  test('a page of a fact’s answers past the last shows the last', async () => {
    const shown = await page(`progress/multiply-8-7?pupil=${ids.Pat}&page=5`);
    expect(shown.table('Answers to this fact')).toHaveLength(3);
  });
});

/** Aims at the middle of what is left, but types each pair the wrong way round. */
async function playSwapping(launched: Launched): Promise<void> {
  const round = await readApi<OpenRound>(launched, '/api/play/rounds', {});
  let state = round.state as HurkleState;
  for (let from = 0; !hurkleRules.outcome(state).finished; from++) {
    const meant = halvingMove(state);
    const typed = meant.type === 'guess' ? { ...meant, x: meant.y, y: meant.x } : meant;
    const move = { ...typed, at: (from + 1) * 1000 };
    const path = `/api/play/rounds/${round.id}/moves`;
    const receipt = await readApi<Receipt>(launched, path, { from, moves: [move] });
    state = (receipt.state ?? hurkleRules.step(state, move).state) as HurkleState;
  }
}

test('a pupil who swaps x and y in Hurkle is named on every page that lists needs', async () => {
  const course = newCourse(site.lms, { pupils: 2 });
  const link = await course.assign({ game: 'hurkle', settings: { hunts: 12 } });
  await playSwapping(await course.launch(course.pupil, link));
  await playHurkle(await course.launch(course.pupils[1]!, link));
  const teacher = await ReportReader.open(course, link);

  for (const path of ['', teacher.path('').slice(0, -1), teacher.path('progress')]) {
    expect((await teacher.page(path)).lists('needs'), path).toEqual([
      [expect.stringMatching(/^Pat Pupil ?Often seems to swap x and y/)],
    ]);
  }
  expect((await teacher.pupilPage(/Pat/)).text).toMatch(/swap x and y.*Try this/);
  expect((await teacher.page(teacher.path('live'))).text).toMatch(/swap x and y: Pat Pupil/);
});

test('an activity’s report names a slow pupil whom Progress names, however accurate', async () => {
  const course = newCourse(site.lms, { pupils: 8 });
  const link = await course.assign({ source: { kind: 'arithmetic', tables: [7] } });
  for (const pupil of course.pupils)
    await course.play(pupil, link, pupil === course.pupil ? { answerMs: 9000 } : { misses: 1 });
  const teacher = await ReportReader.open(course, link);
  for (const path of [teacher.path('progress'), ''])
    expect((await teacher.page(path)).text).toMatch(/Needs attention.{0,30}Pat Pupil/);
});
