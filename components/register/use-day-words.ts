import { useFormatter } from 'next-intl';
import { dateOf, type Day } from '@/lib/progress/daily/calendar';

const STYLES = {
  letter: { weekday: 'narrow' },
  weekday: { weekday: 'short' },
  number: { day: 'numeric' },
  short: { day: 'numeric', month: 'short' },
  long: { weekday: 'long', day: 'numeric', month: 'long' },
  dated: { day: 'numeric', month: 'short', year: 'numeric' },
} as const;

type Style = keyof typeof STYLES;

/** Writes a day, or a run of them. They are the course's dates, wherever the reader is. */
export function useDayWords(): (style: Style, first: Day, last?: Day) => string {
  const { dateTime, dateTimeRange } = useFormatter();
  return (style, first, last = first) => {
    const options = { ...STYLES[style], timeZone: 'UTC' };
    return first === last
      ? dateTime(dateOf(first), options)
      : dateTimeRange(dateOf(first), dateOf(last), options);
  };
}
