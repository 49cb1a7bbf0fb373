import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { verifyLaunchToken } from '@/lib/auth/launch-token';
import type { Answerer } from '@/lib/practice-lms/made-up/play-out';
import { sum } from '@/lib/progress/lists';
import { randomInteger, seedRandom } from '@/lib/questions/random';
import { dateRange } from '@/lib/server/pages/date-range';
import { readGrowth } from '@/lib/store/progress/growth';
import { readProgress } from '@/lib/store/progress/report';
import { newCourse } from '../support/lms-course';
import { playInThePast, shareDatabase } from '../support/past-rounds';
import { useSite } from '../support/site';

const HOUR_MS = 3_600_000;
const TERM_STARTS = Date.parse('2026-02-23T00:00Z');
const TERM_DAYS = 42;
const ZONES = ['UTC', 'America/New_York', 'Asia/Kathmandu', 'Pacific/Kiritimati'];

const site = useSite();
let letGo: () => Promise<void>;
beforeAll(() => void (letGo = shareDatabase(site.server)));
afterAll(() => letGo());

const dayAt = (moment: number, timeZone = 'UTC'): string =>
  new Date(moment).toLocaleDateString('sv', { timeZone });
const termDay = fc.nat(TERM_DAYS).map((day) => dayAt(TERM_STARTS + day * 24 * HOUR_MS));

/** Wins and loses facts all term, and types at another speed in each round. */
function erratic(seed: string): Answerer {
  const random = seedRandom(seed);
  const keyMs = randomInteger(random, 100, 1400);
  return ({ a, b }, tryNumber) => {
    const typed = String(a * b + Number(tryNumber === 1 && randomInteger(random, 1, 4) === 1));
    const firstKeyMs = randomInteger(random, 1000, 4500);
    return { typed, firstKeyMs, lastKeyMs: firstKeyMs + keyMs * (typed.length - 1) };
  };
}

test('the growth chart’s figure for any past date equals the map filtered to that date', async () => {
  const course = newCourse(site.lms);
  const plan = { source: { kind: 'arithmetic' as const, tables: [7] } };
  const links = [await course.assign(plan), await course.assign(plan)];
  const teacher = await verifyLaunchToken((await course.launch(course.teacher, 'picker')).token);
  const random = seedRandom('term');
  for (const [index, pupil] of course.pupils.entries()) {
    const launches = [await course.launch(pupil, links[0]!), await course.launch(pupil, links[1]!)];
    const ends = TERM_STARTS + (TERM_DAYS - index * 8) * 24 * HOUR_MS;
    for (let at = TERM_STARTS; at < ends; at += randomInteger(random, 1, 70) * HOUR_MS) {
      await playInThePast(launches[randomInteger(random, 0, 1)]!, at, erratic(`${index} ${at}`));
    }
  }

  const views = fc.record({
    timeZone: fc.constantFrom(...ZONES),
    activityId: fc.constantFrom(null, ...links.map(({ custom }) => custom.activity!)),
    from: fc.option(termDay, { nil: undefined, freq: 2 }),
    to: fc.option(termDay, { nil: undefined, freq: 2 }),
    pupil: fc.option(fc.nat(2), { nil: undefined, freq: 2 }),
    fluentWithinMs: fc.constantFrom(2000, 3000, 4000),
  });
  const everyone = await readProgress(teacher, { activityId: null, from: null, until: null });
  const figures = new Set<number>();

  const property = fc.asyncProperty(views, async (view) => {
    const { timeZone, activityId, fluentWithinMs } = view;
    await site.server.sql('UPDATE courses SET fluent_within_ms = $1', [fluentWithinMs]);
    const pupilId = everyone.pupils[view.pupil ?? NaN]?.id;
    const read = (days: { from?: string; to?: string }): ReturnType<typeof readProgress> =>
      readProgress(teacher, { activityId, ...dateRange(days, timeZone) }, pupilId);
    const onTheMap = async (days: { from?: string; to?: string }): Promise<number> =>
      sum((await read(days)).pupils, ({ mastery }) => mastery.counts.fluent);

    const report = await read(view);
    const weeks = await readGrowth(report, timeZone);
    for (const { start, fluent } of weeks) {
      const sundayNoon = start.getTime() + 6.5 * 24 * HOUR_MS;
      const to = dayAt(Math.min(sundayNoon, report.asOf.getTime()), timeZone);
      expect([await onTheMap({ to }), await onTheMap({ from: to, to })], to).toEqual([
        fluent,
        fluent,
      ]);
      figures.add(fluent);
    }
    if (weeks.length > 0) expect(weeks.at(-1)!.fluent).toBe(await onTheMap(view));
  });
  await fc.assert(property, { seed: 7, numRuns: 40 });
  expect(figures.size).toBeGreaterThan(10);
}, 180_000);

test('a past week follows answers that are dated in it after it was first read', async () => {
  const course = newCourse(site.lms, { pupils: 1 });
  const link = await course.assign({ source: { kind: 'arithmetic', tables: [7] } });
  const teacher = await verifyLaunchToken((await course.launch(course.teacher, 'picker')).token);
  const pupil = await course.launch(course.pupil, link);
  const play = (day: number): Promise<number> =>
    playInThePast(pupil, TERM_STARTS + day * 24 * HOUR_MS, ({ a, b }) => ({
      typed: String(a * b),
      firstKeyMs: 900,
      lastKeyMs: 1000,
    }));
  const firstWeek = async (): Promise<number> => {
    const report = await readProgress(teacher, { activityId: null, from: null, until: null });
    return (await readGrowth(report, 'UTC'))[0]!.fluent;
  };
  await play(0);
  await play(8);
  expect(await firstWeek()).toBe(0);
  await play(2);
  expect(await firstWeek()).toBe(9);
});
