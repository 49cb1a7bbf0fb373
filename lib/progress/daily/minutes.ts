import type { Attendance } from './attendance';
import type { Day } from './calendar';

/** To a tenth, and never rounded up to a goal that was not reached. */
export function minutesOn({ work }: Attendance, day: Day): number {
  return Math.floor((work.get(day) ?? 0) / 6000) / 10;
}
