import { pipeline } from 'node:stream/promises';
import { escapeIdentifier, type PoolClient } from 'pg';
import { from as copyFrom, to as copyTo } from 'pg-copy-streams';
import { z } from 'zod';
import { pool } from '../database/client';
import { MIGRATIONS_TABLE } from '../database/migrate';
import { type Table, tableSchema } from './format';

const withColumns = ({ name, columns }: Table): string =>
  `${escapeIdentifier(name)} (${columns.map(escapeIdentifier).join(', ')})`;

/** Prisma has no COPY, so all that shares a transaction with one goes through the driver. */
export class Snapshot {
  constructor(private readonly client: PoolClient) {}

  async run(...statements: string[]): Promise<void> {
    for (const statement of statements) await this.client.query(statement);
  }

  async rows<Row>(row: z.ZodType<Row>, query: string): Promise<Row[]> {
    return z.array(row).parse((await this.client.query(query)).rows);
  }

  tables(): Promise<Table[]> {
    return this.rows(
      tableSchema,
      `SELECT relname AS name, array_agg(attname::text ORDER BY attnum) AS columns
       FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
       WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'
         AND relname <> '${MIGRATIONS_TABLE}' AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
       GROUP BY relname ORDER BY relname`,
    );
  }

  async isEmpty({ name }: Table): Promise<boolean> {
    return !(await this.client.query(`SELECT FROM ${escapeIdentifier(name)} LIMIT 1`)).rowCount;
  }

  /** The rows of a table, or of a query. */
  copyOut(source: Table | string): AsyncIterable<Buffer> {
    const rows = typeof source === 'string' ? `(${source})` : withColumns(source);
    return this.client.query(copyTo(`COPY ${rows} TO STDOUT`));
  }

  copyIn(table: Table, rows: AsyncIterable<string>): Promise<void> {
    return pipeline(rows, this.client.query(copyFrom(`COPY ${withColumns(table)} FROM STDIN`)));
  }
}

/** Runs `work` on one snapshot, and commits only if it succeeds. */
export async function inSnapshot(work: (snapshot: Snapshot) => Promise<void>): Promise<void> {
  const client = await pool().connect();
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ');
    await work(new Snapshot(client));
    await client.query('COMMIT');
  } finally {
    // Closing the connection rolls back, even in the middle of a COPY.
    client.release(true);
  }
}
