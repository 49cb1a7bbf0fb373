import { raw, type Sql, sql } from '../database/sql';
import { inTransaction } from '../database/transaction';
import { Prisma } from '../generated/client';

/** Points every stored address of the practice LMS at `url`, since PORT or HOST may have changed. */
export function movePracticeLms(url: string): Promise<void> {
  const { origin, hostname } = new URL(url);
  const move = (column: Sql): Sql =>
    sql`${column} = regexp_replace(${column}, '^http://[^/]+', ${origin})`;
  const moved = (...columns: string[]): Sql => Prisma.join(columns.map(raw).map(move));
  return inTransaction(async (database) => {
    await database.$executeRaw`
      UPDATE lmses SET ${moved('auth_url', 'token_url', 'keys_url')},
        trusted_hosts = ARRAY[${hostname}]
      WHERE practice`;
    await database.$executeRaw`
      UPDATE contexts SET ${moved('roster_url', 'line_items_url')}
      FROM lmses WHERE lmses.id = lms_id AND practice`;
    await database.$executeRaw`
      UPDATE links SET ${moved('line_item_url')}
      FROM contexts JOIN lmses ON lmses.id = lms_id
      WHERE contexts.course_id = links.course_id AND practice`;
  });
}
