import { type Sql, sql } from '../database/sql';

/** From one moment up to, but not including, another. Null leaves that end open. */
export interface DateRange {
  from: Date | null;
  until: Date | null;
}

export function within(time: Sql, { from, until }: DateRange): Sql {
  return sql`${time} >= ${from ?? '-infinity'} AND ${time} < ${until ?? 'infinity'}`;
}
