import { tz } from '@date-fns/tz';
import { addWeeks, differenceInCalendarISOWeeks, startOfISOWeek } from 'date-fns';

const USUAL_WEEKS = 12;
const MOST_WEEKS = 53;

/**
 * The Monday midnights that bound the weeks up to the one that holds `last`, oldest first, so one
 * more than there are weeks. They go back to `first` where it is given.
 */
export function weekBounds(first: Date | null, last: Date, timeZone: string): Date[] {
  const zone = { in: tz(timeZone) };
  const wanted = first ? differenceInCalendarISOWeeks(last, first, zone) + 1 : USUAL_WEEKS;
  const count = Math.max(1, Math.min(wanted, MOST_WEEKS));
  return Array.from({ length: count + 1 }, (_, index) => {
    const monday = startOfISOWeek(addWeeks(last, index + 1 - count, zone), zone);
    return new Date(monday.getTime());
  });
}
