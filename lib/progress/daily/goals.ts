import type { Day } from './calendar';

export interface Goal {
  minutes: number;
  daysAWeek: number;
}

/** A goal that a teacher has since changed, on the day `until`. */
export interface EarlierGoal extends Goal {
  until: Day;
}

export interface Goals {
  goal: Goal;
  /** Oldest first. */
  earlierGoals: EarlierGoal[];
}

/** The least that any goal asked while it held during these days, so that an edit costs nobody. */
function easiest(part: keyof Goal, { goal, earlierGoals }: Goals, first: Day, last: Day): number {
  let least = Infinity;
  for (const earlier of earlierGoals) {
    if (earlier.until >= first) least = Math.min(least, earlier[part]);
    if (earlier.until > last) return least;
  }
  return Math.min(least, goal[part]);
}

export const goalMsOn = (goals: Goals, day: Day): number =>
  easiest('minutes', goals, day, day) * 60_000;

export const daysAskedIn = (goals: Goals, monday: Day): number =>
  easiest('daysAWeek', goals, monday, monday + 6);
