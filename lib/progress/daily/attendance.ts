import { type Day, daysOfWeek, isWeekday, mondayOf } from './calendar';
import { daysAskedIn, goalMsOn, type Goals } from './goals';
import type { Term, WorkByDay } from './term';

/** All that decides what is due from one pupil, and what they did. */
export interface Attendance extends Goals {
  today: Day;
  holidays: ReadonlySet<Day>;
  term: Term | null;
  /** The day on which they joined the course or were given the activity, whichever was later. */
  joinedOn: Day;
  /** The day on which the activity closes for them. */
  closesOn: Day | null;
  work: WorkByDay;
}

export type DayState = 'met' | 'part' | 'none' | 'holiday' | 'ahead';

/** The grade is `met` out of the two together. */
export interface DaysSoFar {
  met: number;
  missed: number;
}

export function isMet(pupil: Attendance, day: Day): boolean {
  return (pupil.work.get(day) ?? 0) >= goalMsOn(pupil, day);
}

export function stateOf(pupil: Attendance, day: Day): DayState {
  if (isMet(pupil, day)) return 'met';
  if (pupil.work.has(day)) return 'part';
  if (pupil.holidays.has(day)) return 'holiday';
  return day > pupil.today ? 'ahead' : 'none';
}

/** Whether the day is one of the pupil's own in the term. Joining and closing leave only part of one. */
export function isExpectedOn({ term, joinedOn, closesOn }: Attendance, day: Day): boolean {
  if (!term?.weeks.includes(mondayOf(day)) || day >= (closesOn ?? Infinity)) return false;
  return day >= (joinedOn > term.firstDay ? joinedOn + 1 : term.firstDay);
}

/** Each weekday off takes one day from the week's goal, which never asks for more days than are left. */
export function daysDueIn(pupil: Attendance, monday: Day): number {
  const week = daysOfWeek(monday);
  const off = week.filter((day) => pupil.holidays.has(day) || !isExpectedOn(pupil, day));
  const asked = daysAskedIn(pupil, monday) - off.filter(isWeekday).length;
  return Math.min(asked, week.length - off.length);
}

function tallyWeek(pupil: Attendance, monday: Day): DaysSoFar {
  const { today, closesOn } = pupil;
  const week = daysOfWeek(monday);
  const met = week.filter((day) => isMet(pupil, day)).length;
  const chances = week.filter(
    (day) => day >= today && day <= (closesOn ?? day) && !isMet(pupil, day),
  );
  return {
    met: Math.min(met, daysAskedIn(pupil, monday)),
    missed: Math.max(0, daysDueIn(pupil, monday) - met - chances.length),
  };
}

/** A day is missed only once its week has too few left to make it up. */
export function daysSoFar(pupil: Attendance): DaysSoFar {
  const mondays = new Set([...(pupil.term?.weeks ?? []), ...[...pupil.work.keys()].map(mondayOf)]);
  const total = { met: 0, missed: 0 };
  for (const monday of mondays) {
    const { met, missed } = tallyWeek(pupil, monday);
    total.met += met;
    total.missed += missed;
  }
  return total;
}

/** From 0 to 1, or null while no day has been met or missed. */
export function shareOf({ met, missed }: DaysSoFar): number | null {
  return met + missed === 0 ? null : met / (met + missed);
}
