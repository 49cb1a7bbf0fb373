import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Attendance, daysSoFar, shareOf, stateOf } from '@/lib/progress/daily/attendance';
import {
  dayAt,
  daysFrom,
  isTimeZone,
  mondayOf,
  readDay,
  startOf,
  writeDay,
} from '@/lib/progress/daily/calendar';
import { holidayRuns, problemWithHoliday } from '@/lib/progress/daily/holidays';
import { termOf } from '@/lib/progress/daily/term';

const SEEDED = { seed: 5, numRuns: 300 };
const FIVE_MINUTES = 300_000;
/** Days in these tests count from this Monday. */
const MONDAY = readDay('2026-09-07');
const WEEKS = 8;

const workOn = (days: number[], ms = FIVE_MINUTES) =>
  new Map(days.map((day) => [MONDAY + day, ms]));
const from = (days: number[]) => days.map((day) => MONDAY + day);

function pupil(today: number, met: number[], more: Partial<Attendance> = {}): Attendance {
  return {
    today: MONDAY + today,
    goal: { minutes: 5, daysAWeek: 4 },
    earlierGoals: [],
    holidays: new Set(),
    term: { firstDay: MONDAY, weeks: daysFrom(MONDAY, MONDAY + today, 7) },
    joinedOn: MONDAY - 30,
    closesOn: null,
    work: workOn(met),
    ...more,
  };
}

const tally = (of: Attendance) => Object.values(daysSoFar(of));

const anyDay = fc.integer({ min: 0, max: WEEKS * 7 - 1 });
const anyGoal = fc.record({
  minutes: fc.integer({ min: 1, max: 8 }),
  daysAWeek: fc.integer({ min: 1, max: 7 }),
});
const anyPupil = fc
  .record({
    today: anyDay,
    met: fc.array(anyDay, { maxLength: 40 }),
    holidays: fc.array(anyDay),
    joined: fc.oneof(fc.constant(-30), anyDay),
    closes: fc.option(anyDay, { freq: 2 }),
    goal: anyGoal,
  })
  .map(({ today, met, holidays, joined, closes, goal }) =>
    pupil(
      today,
      met.filter((day) => day <= Math.min(today, closes ?? today)),
      {
        goal,
        holidays: new Set(from(holidays)),
        joinedOn: MONDAY + joined,
        closesOn: closes === null ? null : MONDAY + closes,
      },
    ),
  );

/** The same pupil on a later day, with no more practice, while the class goes on. */
const later = (of: Attendance, today: number): Attendance => ({
  ...of,
  today,
  term: pupil(today - MONDAY, []).term,
});

function expectNoWorse(after: Attendance, before: Attendance): void {
  expect(daysSoFar(after).met).toBeGreaterThanOrEqual(daysSoFar(before).met);
  expect(daysSoFar(after).missed).toBeLessThanOrEqual(daysSoFar(before).missed);
}

const forAll = <Values extends [unknown, ...unknown[]]>(
  ...args: Parameters<typeof fc.property<Values>>
) => fc.assert(fc.property(...args), SEEDED);

describe('the grade of daily practice', () => {
  test('is the days met out of those due, and extra days do not carry over', () => {
    expect(tally(pupil(14, [0, 1, 2, 3, 4, 5, 6, 8]))).toEqual([5, 3]);
    expect(shareOf({ met: 5, missed: 3 })).toBe(5 / 8);
    expect(shareOf(daysSoFar(pupil(2, [])))).toBeNull();
  });

  test('counts a day once its work reaches the goal', () => {
    const short = pupil(7, [], { work: workOn([0], FIVE_MINUTES - 1) });
    expect([tally(short), stateOf(short, MONDAY)]).toEqual([[0, 4], 'part']);
  });

  test('misses a day only when the week has too few left to make it up', () => {
    const missed = daysFrom(0, 7).map((today) => daysSoFar(pupil(today, [])).missed);
    expect(missed).toEqual([0, 0, 0, 0, 1, 2, 3, 4]);
  });

  test('is full for any days of each week that are enough', () => {
    const days = daysFrom(0, 6);
    forAll(fc.array(fc.subarray(days, { minLength: 4 }), { minLength: 1 }), anyDay, (weeks, at) => {
      const met = weeks.flatMap((week, index) => week.map((day) => index * 7 + day));
      const today = at % (weeks.length * 7 + 1);
      const soFar = met.filter((day) => day < today);
      expect(daysSoFar(pupil(today, soFar)).missed).toBe(0);
    });
  });

  test('is on a Monday morning what the weeks before made it', () => {
    forAll(anyPupil, (before) => {
      const monday = mondayOf(before.today) + 7;
      const withoutNewWeek = { ...before, today: monday };
      expect(daysSoFar(later(before, monday))).toEqual(daysSoFar(withoutNewWeek));
    });
  });

  test('is never lowered by practice, a holiday or a later joining', () => {
    forAll(anyPupil, anyDay, (before, offset) => {
      const day = MONDAY + offset;
      const past = Math.min(day, before.today, before.closesOn ?? day);
      expectNoWorse({ ...before, work: new Map(before.work).set(past, 1e6) }, before);
      expectNoWorse({ ...before, holidays: new Set(before.holidays).add(day) }, before);
      expectNoWorse({ ...before, joinedOn: Math.max(day, before.joinedOn) }, before);
    });
  });

  test('takes a day off the goal for each weekday of holiday', () => {
    const missedWith = (days: number[]) =>
      tally(pupil(7, [], { holidays: new Set(from(days)) }))[1];
    expect([[5, 6], [0], [0, 4], daysFrom(0, 4)].map(missedWith)).toEqual([4, 3, 2, 0]);
  });

  test('asks a late joiner for part of their first week, and nothing before', () => {
    const missedFrom = (day: number) => tally(pupil(21, [], { joinedOn: MONDAY + day }))[1];
    expect(daysFrom(14, 20).map(missedFrom)).toEqual([3, 2, 1, 0, 0, 0, 0]);
  });

  test('asks for the weeks that a pupil let go by before starting', () => {
    expect(tally(pupil(21, [14, 15, 16, 17]))).toEqual([4, 8]);
  });

  test('stays as it is after closing', () => {
    forAll(anyPupil, anyDay, (open, wait) => {
      const closed = later({ ...open, closesOn: open.today }, open.today + 1);
      expect(daysSoFar(later(closed, closed.today + wait))).toEqual(daysSoFar(closed));
    });
  });

  test('is not lowered on the day of an edit, which leaves past weeks as they were', () => {
    forAll(anyPupil, anyGoal, (before, goal) => {
      const edit = (of: Attendance) => ({
        ...of,
        goal,
        earlierGoals: [{ ...of.goal, until: of.today }],
      });
      const harder = goal.minutes >= before.goal.minutes && goal.daysAWeek >= before.goal.daysAWeek;
      if (harder) expect(daysSoFar(edit(before))).toEqual(daysSoFar(before));
      expect(daysSoFar(edit(before)).missed).toBeLessThanOrEqual(daysSoFar(before).missed);
      const nextMonday = later(before, mondayOf(before.today) + 7);
      expect(daysSoFar(edit(nextMonday))).toEqual(daysSoFar(nextMonday));
    });
  });

  test('holds later days to the new goal', () => {
    const earlierGoals = [{ minutes: 5, daysAWeek: 4, until: MONDAY + 2 }];
    const edited = pupil(14, [1, 2, 3, 8], { goal: { minutes: 6, daysAWeek: 5 }, earlierGoals });
    expect(tally(edited)).toEqual([2, 2 + 5]);
  });
});

describe('a class’s term', () => {
  const weeksOf = (pupils: number[][], today: number) =>
    termOf(
      pupils.map((days) => workOn(days)),
      MONDAY + today,
    )!.weeks.map((day) => (day - MONDAY) / 7);
  const classOf = (days: number[]) => Array.from({ length: 11 }, () => days);

  test('starts with the class, and not with one keen pupil', () => {
    const pupils = [...classOf([23]), [0, 8, 15, 22]].map((days) => workOn(days));
    expect(termOf(pupils, MONDAY + 25)).toEqual({ firstDay: MONDAY + 23, weeks: from([21]) });
    expect(termOf([new Map()], MONDAY)).toBeNull();
  });

  test('leaves out its breaks and the summer, however keen one pupil is', () => {
    expect(weeksOf([...classOf([0, 7, 21]), daysFrom(0, 90)], 90)).toEqual([0, 1, 3]);
  });

  test('for a few pupils has only long breaks, which a return does not undo', () => {
    expect(weeksOf([[0]], 34)).toEqual([0, 1, 2, 3, 4]);
    expect(weeksOf([[0]], 35)).toEqual([0]);
    expect(weeksOf([[0, 36]], 36)).toEqual([0, 5]);
  });
});

describe('a course’s days', () => {
  test.each([
    ['Europe/London', '2027-03-28', 23],
    ['Europe/London', '2027-10-31', 25],
    ['Australia/Lord_Howe', '2027-10-03', 23.5],
    ['America/Santiago', '2027-09-05', 23],
    ['Asia/Kathmandu', '2027-01-01', 24],
  ])('in %s, %s has %s hours', (zone, text, hours) => {
    const day = readDay(text);
    expect((startOf(day + 1, zone) - startOf(day, zone)) / 3_600_000).toBe(hours);
  });

  test('are those of the zone’s own calendar, and change on a quarter hour', () => {
    const zones = fc.oneof(
      fc.constantFrom(...Intl.supportedValuesOf('timeZone')),
      fc.constantFrom('America/Havana', 'America/Santiago', 'Atlantic/Azores', 'America/St_Johns'),
    );
    const moments = fc.integer({ min: Date.UTC(2026, 0), max: Date.UTC(2030, 0) });
    forAll(zones, moments, (timeZone, moment) => {
      const day = dayAt(moment, timeZone);
      expect(writeDay(day)).toBe(new Date(moment).toLocaleDateString('sv', { timeZone }));
      const start = startOf(day, timeZone);
      expect([dayAt(start - 1, timeZone), dayAt(start, timeZone)]).toEqual([day - 1, day]);
      expect(start % (15 * 60_000)).toBe(0);
    });
  });

  test('begin once where the clocks repeat or skip midnight', () => {
    for (const zone of ['America/Havana', 'America/Santiago', 'Atlantic/Azores']) {
      const year = daysFrom(readDay('2027-01-01'), readDay('2027-12-31'));
      const isBounded = (day: number) =>
        dayAt(startOf(day, zone), zone) === day && dayAt(startOf(day, zone) - 1, zone) === day - 1;
      expect(year.filter((day) => !isBounded(day)).map(writeDay), zone).toEqual([]);
    }
  });

  test('are set only by the name of a place', () => {
    expect(['Asia/Kolkata', '+05:30', 'Mars/Olympus', ''].filter(isTimeZone)).toEqual([
      'Asia/Kolkata',
    ]);
  });

  test('take holidays of up to 120 days, within two years', () => {
    const ranges = [
      [0, 119],
      [0, 120],
      [1, 0],
      [800, 801],
      [-800, -799],
    ];
    expect(ranges.map(([first, last]) => problemWithHoliday(first!, last!, 0))).toEqual([
      null,
      'too-long',
      'backwards',
      'too-far',
      'too-far',
    ]);
    expect(holidayRuns([9, 3, 2, 10])).toEqual([
      { first: 2, last: 3 },
      { first: 9, last: 10 },
    ]);
  });
});
