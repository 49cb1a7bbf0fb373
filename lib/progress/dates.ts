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
