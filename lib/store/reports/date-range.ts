import { type Sql, sql } from '../database/sql';

/** From one moment up to, but not including, another. Null leaves that end open. */
export interface DateRange {
  from: Date | null;
  until: Date | null;
}

/** The two ends as query values that every time can be compared with. */
export function rangeValues({ from, until }: DateRange): (Date | string)[] {
  return [from ?? '-infinity', until ?? 'infinity'];
}

export function within(time: Sql, { from, until }: DateRange): Sql {
  return sql`${time} >= ${from ?? '-infinity'} AND ${time} < ${until ?? 'infinity'}`;
}
