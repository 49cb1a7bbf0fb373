import { asyncify, cargoQueue } from 'async';
import { processWide } from '@/lib/base/process-wide';
import { type Database, openPool, openPrisma } from './client';
import { inTransaction } from './transaction';

const LARGEST_GROUP = 64;

// A group gives way to any lock well before Postgres would call it a deadlock. Its plans are made
// once, perhaps while the tables are empty, so they are held to the indexes.
const GROUP_SETTINGS = `SET lock_timeout = '100ms'; SET plan_cache_mode = force_generic_plan;
  SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off`;

// Every save waits on these connections, so one that a failover has silenced is soon given up.
const groupClient = processWide('group connections', () =>
  openPrisma(openPool({ max: 3, query_timeout: 5000 }, GROUP_SETTINGS)),
);

/**
 * Items that arrive during one run of `work` share the next, since a statement costs more than its
 * rows do. It gives a result for each, in order. If a group fails, each goes alone, so that none
 * holds up another.
 */
export function inGroups<Item, Result>(
  work: (items: Item[], database: Database) => Promise<Result[]>,
  { asTransaction } = { asTransaction: false },
): (item: Item) => Promise<Result | undefined> {
  async function run(items: Item[]): Promise<Map<Item, Result | undefined>> {
    const results = await (asTransaction
      ? groupClient().$transaction((database) => work(items, database))
      : work(items, groupClient()));
    return new Map(items.map((item, place) => [item, results[place]]));
  }
  const groups = cargoQueue<Item>(asyncify(run), 1, LARGEST_GROUP);
  return (item) =>
    groups.pushAsync<Map<Item, Result>>(item).then(
      (results) => results.get(item),
      async () => (await inTransaction((database) => work([item], database)))[0],
    );
}
