import type { Day } from './calendar';

/** More than any school's summer. */
export const LONGEST_HOLIDAY_DAYS = 120;
export const FURTHEST_YEARS = 2;
export const FURTHEST_DAYS = FURTHEST_YEARS * 366;

export type RangeProblem = 'backwards' | 'too-long' | 'too-far';

/** Why these days cannot be marked as a holiday, which is most often a slip in the year. */
export function problemWithHoliday(first: Day, last: Day, today: Day): RangeProblem | null {
  if (last < first) return 'backwards';
  if (Math.max(today - first, last - today) > FURTHEST_DAYS) return 'too-far';
  return last - first >= LONGEST_HOLIDAY_DAYS ? 'too-long' : null;
}

/** Days in a row as one holiday, earliest first. */
export function holidayRuns(holidays: Iterable<Day>): { first: Day; last: Day }[] {
  const runs: { first: Day; last: Day }[] = [];
  for (const day of [...holidays].sort((one, other) => one - other)) {
    const run = runs.at(-1);
    if (run?.last === day - 1) run.last = day;
    else runs.push({ first: day, last: day });
  }
  return runs;
}
