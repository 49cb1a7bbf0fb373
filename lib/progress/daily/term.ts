import { type Day, daysFrom, mondayOf, WEEK } from './calendar';

/** One pupil's real work on each day that has any, in milliseconds. */
export type WorkByDay = ReadonlyMap<Day, number>;

/** When the class was at work, going by its own practice. Nothing is due at any other time. */
export interface Term {
  firstDay: Day;
  /** By their Mondays. */
  weeks: Day[];
}

/** So much of the class must practise for it to be at work. One keen pupil starts no term. */
const QUORUM = 1 / 4;
/** With fewer pupils than this, a quiet week may be only a lazy one. */
const SMALLEST_CLASS = 5;
/** For them it takes so many quiet weeks in a row to make a break. */
export const LONG_BREAK_WEEKS = 4;

/** Null until somebody has practised. The class is those who have. */
export function termOf(pupils: WorkByDay[], today: Day): Term | null {
  const practised = pupils.map((work) => [...work.keys()]).filter((days) => days.length > 0);
  const quorum = Math.ceil(practised.length * QUORUM);
  const firstDays = practised.map((days) => Math.min(...days)).sort((one, other) => one - other);
  const firstDay = firstDays[quorum - 1];
  if (firstDay === undefined) return null;

  const attendance = new Map<Day, number>();
  for (const monday of practised.flatMap((days) => [...new Set(days.map(mondayOf))])) {
    attendance.set(monday, (attendance.get(monday) ?? 0) + 1);
  }
  const thisWeek = mondayOf(today);
  const all = daysFrom(mondayOf(firstDay), thisWeek, WEEK);
  const busy = all.filter((monday) => (attendance.get(monday) ?? 0) >= quorum);
  if (practised.length >= SMALLEST_CLASS) return { firstDay, weeks: busy };

  // This week is not over, so it does not add to the length of a break.
  const isInBreak = (monday: Day): boolean => {
    const before = busy.filter((week) => week <= monday).at(-1) ?? monday;
    const after = busy.find((week) => week >= monday) ?? thisWeek;
    return (after - before) / WEEK > LONG_BREAK_WEEKS;
  };
  return { firstDay, weeks: all.filter((monday) => !isInBreak(monday)) };
}
