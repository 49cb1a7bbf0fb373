// Apart from its schema, which would bring zod into the player.

/** As ISO strings in UTC. Work finished after `dueAt` is late, and play after `lockAt` is practice. */
export interface Dates {
  dueAt: string | null;
  lockAt: string | null;
}

export const NO_DATES: Dates = { dueAt: null, lockAt: null };

export function isLocked({ lockAt }: Dates, now: number): boolean {
  return lockAt !== null && now > Date.parse(lockAt);
}

/** In whole seconds, as Canvas counts them, so that its gradebook and our reports agree. */
export function isPastDue({ dueAt }: Dates, moment: number): boolean {
  return dueAt !== null && moment - Date.parse(dueAt) >= 1000;
}

/** Having no date is later than any. */
export function latestDate(moments: (string | null)[]): string | null {
  return moments.includes(null) ? null : ([...moments].sort().at(-1) ?? null);
}

/** In the order in which a teacher needs to see them. */
export const TIMELINESS = ['overdue', 'late', 'notDueYet', 'onTime'] as const;
export type Timeliness = (typeof TIMELINESS)[number];

/** By when the work was first finished, if it has been. Null with no due date. */
export function timelinessOf(
  dates: Dates,
  completedAt: Date | null,
  now: number,
): Timeliness | null {
  if (dates.dueAt === null) return null;
  if (completedAt) return isPastDue(dates, completedAt.getTime()) ? 'late' : 'onTime';
  return isPastDue(dates, now) ? 'overdue' : 'notDueYet';
}
