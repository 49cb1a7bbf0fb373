import { beforeAll, describe, expect, test } from 'vitest';
import { type Launched, readApi } from '@/lib/practice-lms/visitor';
import type { OwnProgress } from '@/lib/store/progress/own-progress';
import type { ReportReader } from '../../support/report-reader';
import { useSite } from '../../support/site';
import { readSummaries } from '../../support/summaries';
import {
  percent,
  rightOf,
  stateOf,
  STATES,
  tenths,
  total,
  type Typed,
  where,
} from './independent-rules';
import {
  day,
  FACTS,
  ids,
  MONDAYS,
  NAMES,
  PAT,
  PENNY,
  PIP,
  playSmallClass,
  rounds,
  typed,
  ZED,
} from './small-class';

const PARENTS_STATES = [
  'Known by heart',
  'Nearly there',
  'Works it out',
  'Still learning',
  'Still to come',
];
const limitMs = Object.fromEntries(NAMES.map((name) => [name, 3000]));
const site = useSite();
let teacher: ReportReader;
let pat: Launched;

beforeAll(async () => {
  ({ teacher, pat } = await playSmallClass(site.server, site.lms));
});

interface View {
  query(): string;
  only?: { activity: 'times' };
  from?: number;
  until?: number;
}

const VIEWS: Record<string, View> = {
  'the whole course': { query: () => '' },
  'one activity': { query: () => `?activity=${ids.times}`, only: { activity: 'times' } },
  'chosen days': {
    query: () => '?from=2026-03-09&to=2026-03-22',
    from: MONDAYS[1],
    until: MONDAYS[3],
  },
};

describe.each(Object.entries(VIEWS))('for %s', (_, { query, only, from = 0, until = Infinity }) => {
  const facts = only ? FACTS.times : [...FACTS.minus, ...FACTS.times];
  const everTried = (wanted: Partial<Typed>): Typed[] =>
    where(typed, { try: 1, ...only, ...wanted });
  const tried = (wanted: Partial<Typed>): Typed[] =>
    everTried(wanted).filter(({ at }) => at >= from && at < until);
  const triedBy = (end: number, name: string, fact: string): Typed[] =>
    everTried({ name, fact }).filter(({ at }) => at < end);
  const state = (name: string, fact: string, end = until): string =>
    stateOf(triedBy(end, name, fact), limitMs[name]!);
  const started = NAMES.filter((name) => name !== ZED);
  const factsIn = (name: string, wanted: string): string[] =>
    facts.filter((fact) => state(name, fact) === wanted);
  const page = (path: string): ReturnType<ReportReader['page']> =>
    teacher.page(teacher.path(path) + query());

  function weeksOf(names: string[]): string[][] {
    return MONDAYS.slice(0, 3).flatMap((start, index) => {
      const end = MONDAYS[index + 1]!;
      const inWeek = ({ name, at }: { name: string; at: number }): boolean =>
        names.includes(name) && at >= start && at < end;
      const asked = tried({}).filter(inWeek);
      const fluent = names.flatMap((name) =>
        facts.filter((fact) => state(name, fact, end) === 'Fluent'),
      );
      const playedMs = total(
        where(rounds, only ?? {})
          .filter(inWeek)
          .map(({ ms }) => ms),
      );
      const meanMs =
        total(rightOf(asked).map(({ lastKeyMs }) => lastKeyMs)) / rightOf(asked).length;
      const figures = [
        tenths(fluent.length / names.length),
        percent(rightOf(asked).length / asked.length),
        `${tenths(meanMs / 1000)} s`,
        tenths(playedMs / 60_000 / names.length),
      ];
      return start < from ? [] : [[day(start), ...figures]];
    });
  }

  async function checkClassPage(): Promise<void> {
    const shown = await page('progress');
    const cells = facts.map((fact) => {
      const [fluent, nearly, slow, weak, unseen] = STATES.map(
        (wanted) => started.filter((name) => state(name, fact) === wanted).length,
      ) as [number, number, number, number, number];
      const text = Math.round((100 * (fluent + nearly)) / (3 - unseen)) + (weak > 0 ? '!' : '');
      return `${text} (${fact}): ${fluent} fluent, ${nearly} quick on one day, ${slow} slow, ${weak} weak, ${unseen} unseen`;
    });
    expect(shown.labels(/ unseen$/)).toEqual(cells);
    expect(shown.table('Facts by pupil').map(Object.values)).toEqual(
      NAMES.map((name) => {
        const recent = tried({ name }).slice(-50);
        const counts = STATES.slice(0, 4).map((wanted) => String(factsIn(name, wanted).length));
        const lately =
          name === ZED
            ? ['–', 'Not started']
            : [percent(rightOf(recent).length / recent.length), day(recent.at(-1)!.at)];
        return [name, ...counts, ...lately];
      }),
    );
    const weeks = weeksOf(NAMES);
    const charts = [
      'Facts fluent per pupil',
      'Right at first try',
      'Mean time of a right answer',
      'Minutes practised per pupil',
    ];
    for (const [column, chart] of charts.entries()) {
      const rows = shown.table(chart).slice(0, weeks.length).map(Object.values);
      expect(rows, chart).toEqual(weeks.map((week) => [week[0], week[column + 1]]));
    }
  }

  test('the class’s heat map, table and weeks follow from what was typed', checkClassPage);

  test('a changed limit rereads the history, and changing it back loses nothing', async () => {
    for (const [name, changed] of [
      [PAT, 1500],
      [PENNY, 4500],
      [PAT, 3000],
      [PENNY, 3000],
    ] as const) {
      await teacher.api(`settings/${ids[name]}`, { fluentWithinMs: (limitMs[name] = changed) });
      await checkClassPage();
    }
  });

  test('who needs attention comes with the right evidence', async () => {
    const shown = await page('progress');
    const mistakes = where(tried({ name: PIP }), { right: false });
    const added = where(mistakes, { activity: 'times' });
    const recent = tried({ name: PIP }).slice(-50);
    const [first] = shown.lists('needs')[0]!;
    expect(first).toContain(
      `${PIP} ${percent(rightOf(recent).length / recent.length)} right lately`,
    );
    expect(first).toContain(`Got ${rightOf(recent).length} of the last ${recent.length} right`);
    const [, given, a] = /wrong operation in the 7s\. Typed (\d+) for (\d) × 7\./.exec(first!)!;
    const { text } = await page(`pupils/${ids[PIP]}`);
    expect(text).toContain(`${added.length} of their last ${mistakes.length} mistakes are like it`);
    const [, times, since] = / × 7\. That was (\d+) times since (\w+ \d+)/.exec(text)!;
    const repeats = where(added, { fact: `${a} × 7`, typed: given });
    expect([Number(times), since]).toEqual([repeats.length, day(repeats[0]!.at)]);
    expect(repeats).toHaveLength(Math.max(...facts.map((fact) => where(added, { fact }).length)));
    expect(shown.text).toContain(`Help this pupil get started: ${ZED}`);
    expect(shown.text.includes(`for a week or more: ${PENNY}`)).toBe(!only);
  });

  test('a pupil’s page, report and worksheet agree with their answers', async () => {
    const [own, report, sheet] = await Promise.all(
      ['', '/report', '/worksheet'].map((sub) => page(`pupils/${ids[PIP]}${sub}`)),
    );
    for (const [shown, words] of [
      [own!, STATES],
      [report!, PARENTS_STATES],
    ] as const) {
      expect(shown.labels(/^\d+ . \d: /)).toEqual(
        facts.map((fact) => `${fact}: ${words[STATES.indexOf(state(PIP, fact))]}`),
      );
      expect(shown.lists('fact-legend')[0]!.map((item) => item.slice(1))).toEqual(
        STATES.map((wanted, at) => `${words[at]} (${factsIn(PIP, wanted).length})`),
      );
    }
    expect(report!.text).toContain(`${factsIn(PIP, 'Fluent').length} of ${facts.length} by heart`);
    const weeks = weeksOf([PIP]);
    const [byHeart, minutes] = report!.table('Week by week');
    for (const [start = '', fluent, , , played] of weeks) {
      expect(byHeart![start]).toBe(fluent);
      expect(Math.abs(Number(minutes![start]) - Number(played))).toBeLessThanOrEqual(0.5);
    }
    const ownCharts = ['Right at first try', 'Mean time of a right answer'];
    for (const [column, chart] of ownCharts.entries()) {
      const rows = own!.table(chart).slice(0, weeks.length).map(Object.values);
      expect(rows, chart).toEqual(weeks.map((week) => [week[0], week[column + 2]]));
    }

    const [questions = [], key = []] = sheet!.lists('sheet-questions');
    const set = questions.map((question) => question.split(' = ')[0]!);
    const [weak, slow] = [factsIn(PIP, 'Weak'), factsIn(PIP, 'Right but slow')];
    expect(set).toHaveLength(3 * Math.min(12, weak.length + slow.length));
    expect(new Set(set.filter((fact) => weak.includes(fact))).size).toBe(Math.min(12, weak.length));
    const solve = (fact: string): number =>
      parseInt(fact) * (fact.includes('×') ? 7 : 1) - (fact.includes('−') ? 4 : 0);
    expect(key).toEqual(set.map((fact) => `${fact} = ${solve(fact)}`));
  });

  test('a cell opens the answers behind it', async () => {
    const [fact, path] = only
      ? ['8 × 7', 'progress/multiply-8-7']
      : ['12 − 4', 'progress/subtract-8-4'];
    const shown = await page(path);
    const rows = shown.table('Answers to this fact');
    expect(rows).toHaveLength(started.length);
    for (const name of started) {
      const tries = triedBy(until, name, fact);
      const latest = tries
        .slice(-3)
        .reverse()
        .map((one) => (one.right ? `✓ ${tenths(one.lastKeyMs / 1000)} s` : `✗ typed ${one.typed}`));
      expect(Object.values(where(rows, { Pupil: name })[0]!)).toEqual([
        name,
        expect.stringContaining(state(name, fact)),
        `${rightOf(tries).length} of ${tries.length}`,
        latest.join(''),
      ]);
    }
    const every = where(typed, { name: PIP, fact }).filter(({ at }) => at < until);
    const own = await teacher.page(shown.links(/Pip/)[0]);
    expect(own.table('Answers to this fact')).toMatchObject(
      every.reverse().map((one) => ({
        When: expect.stringContaining(day(one.at)),
        Question: one.prompt,
        Typed: one.typed,
        'Looks like': one.right ? 'Right' : only ? 'Wrong operation' : 'Wrong, unexplained',
        Try: String(one.try),
        Time: `${tenths(one.lastKeyMs / 1000)} s`,
      })),
    );
  });
});

test('the overview gives each activity’s starters and mean grade', async () => {
  const meanGrade = (activity: string): string => {
    const best = (name: string): number =>
      Math.max(
        ...where(rounds, { name, activity }).map(
          ({ at }) => rightOf(where(typed, { name, at, try: 1 })).length / 9,
        ),
      );
    return percent(total([PAT, PENNY, PIP].map(best)) / 3);
  };
  const shown = await teacher.page(teacher.path('').slice(0, -1));
  expect(shown.table('Results by activity').map(Object.values)).toEqual(
    ['times', 'minus'].map((activity) => [activity, 'Maze', '3 of 4', meanGrade(activity)]),
  );
});

test('an activity’s report names who needs help with it, and why', async () => {
  expect((await teacher.page()).lists('needs')[0]![0]).toMatch(/^Pip Pupil.*wrong operation/);
  expect((await teacher.pupilPage(/Pip/)).text).toMatch(
    /wrong operation.*Try this: Have them read/,
  );
});

test('a pupil’s own map has the same stars', async () => {
  const { facts } = await readApi<OwnProgress>(pat, '/api/play/progress');
  const stars = facts
    .filter(({ state }) => state === 'fluent')
    .map(({ item }) => item.split('-').map(Number))
    .map(([a, b]) => (b === 7 ? `${a} × 7` : `${a! + 4} − 4`));
  const fluent = [...FACTS.minus, ...FACTS.times].filter(
    (fact) => stateOf(where(typed, { name: PAT, fact, try: 1 }), 3000) === 'Fluent',
  );
  expect(fluent).not.toEqual([]);
  expect(stars.sort()).toEqual(fluent.sort());
});

test('`summaries rebuild` gives back exactly what playing had summed up', async () => {
  const read = (): Promise<unknown[]> => readSummaries(site.server);
  const before = await read();
  await site.server.sql(
    `DELETE FROM fact_summaries WHERE item > '5'; DELETE FROM question_summaries; UPDATE practice_periods SET asked = 0`,
  );
  expect(await read()).not.toEqual(before);
  expect(await site.server.cli('summaries', 'rebuild')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('5 enrolments'),
  });
  expect(await read()).toEqual(before);
});
