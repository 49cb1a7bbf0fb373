import { randomBytes } from 'node:crypto';
import pg from 'pg';

export const TEMPLATE = 'migrated';

export async function query<Row extends pg.QueryResultRow = pg.QueryResultRow>(
  databaseUrl: string,
  text: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    return (await client.query<Row>(text, values)).rows;
  } finally {
    await client.end();
  }
}

export function databaseUrlFor(name: string): string {
  return new URL(`/${name}`, process.env.TEST_POSTGRES_URL).href;
}

/** Makes a database on this run's Postgres, and gives its URL. */
export async function createDatabase({ migrated = true } = {}): Promise<string> {
  const name = `test_${randomBytes(6).toString('hex')}`;
  const template = migrated ? TEMPLATE : 'template0';
  await query(databaseUrlFor('postgres'), `CREATE DATABASE ${name} TEMPLATE ${template}`);
  return databaseUrlFor(name);
}
