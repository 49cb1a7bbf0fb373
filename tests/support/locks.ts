import pg from 'pg';
import { expect, onTestFinished } from 'vitest';
import type { TestServer } from './server';

/** A transaction beside the server's, which ends with the test at the latest. */
export async function openTransaction(server: TestServer): Promise<pg.Client> {
  const client = new pg.Client(server.databaseUrl);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query('BEGIN');
  return client;
}

/** Waits until no job is left, which could queue for a lock and be taken for the test's own query. */
export async function untilIdle(server: TestServer): Promise<void> {
  await expect.poll(() => server.sql('SELECT FROM graphile_worker.jobs')).toEqual([]);
}

// A group of saves gives way after 100 ms and lets go of its locks, so a wait that short does not count.
const BLOCKED = `SELECT FROM pg_locks JOIN pg_stat_activity USING (pid)
  WHERE datname = current_database() AND waitstart < clock_timestamp() - interval '300 ms'`;

/** Waits until this many of the server's queries wait for a lock. */
export async function untilBlocked(server: TestServer, count = 1): Promise<void> {
  await expect.poll(() => server.sql(BLOCKED)).toHaveLength(count);
}

/** Makes each statement of one kind, such as `INSERT ON answers`, fail until the result is called. */
export async function failStatements(
  server: TestServer,
  statements: string,
  condition = 'internal_error',
): Promise<() => Promise<unknown>> {
  await server.sql(`
    CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ${condition}; END';
    CREATE TRIGGER failing BEFORE ${statements} EXECUTE FUNCTION fail()`);
  const mend = (): Promise<unknown> => server.sql('DROP FUNCTION IF EXISTS fail CASCADE');
  onTestFinished(async () => void (await mend()));
  return mend;
}
