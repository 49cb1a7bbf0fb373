import { escapeIdentifier, type PoolClient } from 'pg';
import { z } from 'zod';
import { pool } from '../database/client';
import { MIGRATIONS_TABLE } from '../database/migrate';

// A backup is gzipped text: one line of JSON (the header), then each table that it lists, in
// Postgres's COPY format and closed by END_OF_TABLE. It needs no pg_dump, which the embedded
// database lacks, and restores into any supported version of Postgres.

export const END_OF_TABLE = '\\.';
/** The waiting jobs travel as a table of this name, free of the queue's own layout. */
export const JOBS_TABLE = 'waiting_jobs';

export const headerSchema = z.object({
  format: z.literal('fact-arcade-backup-1'),
  lastMigration: z.string(),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  /** Text files of DATA_DIR, by name. */
  files: z.record(z.string().regex(/^\w[\w.-]*$/), z.string()),
});

export type Header = z.infer<typeof headerSchema>;
export type Table = Header['tables'][number];

export const copyTarget = ({ name, columns }: Table): string =>
  `${escapeIdentifier(name)} (${columns.map(escapeIdentifier).join(', ')})`;

export async function listTables(client: PoolClient): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT relname AS name, array_agg(attname::text ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relname <> $1
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
    [MIGRATIONS_TABLE],
  );
  return rows;
}

/** Runs `work` on one snapshot, and commits only if it succeeds. */
export async function inSnapshot(work: (client: PoolClient) => Promise<void>): Promise<void> {
  const client = await pool().connect();
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ');
    await work(client);
    await client.query('COMMIT');
  } finally {
    // Closing the connection rolls back, even in the middle of a COPY.
    client.release(true);
  }
}
