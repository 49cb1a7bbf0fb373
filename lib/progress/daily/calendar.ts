import { TZDate, tzOffset } from '@date-fns/tz';

/** A date on the calendar, as the number of days since 1 January 1970. It has no time zone. */
export type Day = number;

const DAY_MS = 86_400_000;
export const WEEK = 7;
const WEEKDAYS = 5;

/** Noon in UTC, for a formatter that is set to that zone. */
export const dateOf = (day: Day): Date => new Date((day + 0.5) * DAY_MS);

/** As in 2027-01-31, which is how days are stored and sent. */
export const writeDay = (day: Day): string => dateOf(day).toISOString().slice(0, 10);

export const readDay = (text: string): Day => Date.parse(text) / DAY_MS;

/** The day that a calendar in this time zone shows at a moment, given in milliseconds. */
export function dayAt(moment: number, timeZone: string): Day {
  return Math.floor((moment + tzOffset(timeZone, new Date(moment)) * 60_000) / DAY_MS);
}

/** The day's first moment, which is 1 a.m. where the clocks skip midnight. */
export function startOf(day: Day, timeZone: string): number {
  return new TZDate(1970, 0, 1 + day, timeZone).getTime();
}

// Day 0 was a Thursday.
export const mondayOf = (day: Day): Day => Math.floor((day + 3) / WEEK) * WEEK - 3;

export const isWeekday = (day: Day): boolean => day - mondayOf(day) < WEEKDAYS;

/** Both ends included. */
export function daysFrom(first: Day, last: Day, step = 1): Day[] {
  const length = Math.floor((last - first) / step) + 1;
  return Array.from({ length }, (_, index) => first + index * step);
}

export const daysOfWeek = (monday: Day): Day[] => daysFrom(monday, monday + WEEK - 1);

/** Whether this is the name of a place's time zone. A bare offset would miss daylight saving. */
export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return /^[a-z]/i.test(name);
  } catch {
    return false;
  }
}
