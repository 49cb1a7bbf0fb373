import { pipeline } from 'node:stream/promises';
import { escapeIdentifier, type PoolClient } from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import { OperatorError } from '@/lib/base/operator-error';
import { knownMigrations, migrate } from '../database/migrate';
import { copyTarget, inSnapshot, JOBS_TABLE, listTables } from './format';
import type { Backup } from './read';

async function requireEmpty(client: PoolClient): Promise<void> {
  for (const { name } of await listTables(client)) {
    const { rowCount } = await client.query(`SELECT FROM ${escapeIdentifier(name)} LIMIT 1`);
    if (rowCount === 0) continue;
    throw new OperatorError(
      'This database is in use: restore with DATA_DIR set to an empty folder, or DATABASE_URL to an empty database.',
    );
  }
}

/** Without foreign keys the tables load in any order, and adding the keys again checks each row. */
async function withoutForeignKeys(client: PoolClient, load: () => Promise<void>): Promise<void> {
  const { rows } = await client.query<{ remove: string; add: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS remove,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
         pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace`,
  );
  for (const { remove } of rows) await client.query(remove);
  await load();
  for (const { add } of rows) await client.query(add);
}

async function advanceSequences(client: PoolClient): Promise<void> {
  const { rows } = await client.query<{ statement: string }>(
    `SELECT format('SELECT setval(%L, max(%I)) FROM %I', sequence, column_name, table_name) AS statement
     FROM information_schema.columns,
       pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) AS sequence
     WHERE table_schema = current_schema() AND sequence IS NOT NULL`,
  );
  for (const { statement } of rows) await client.query(statement);
}

async function load(client: PoolClient, backup: Backup): Promise<void> {
  await client.query(
    `CREATE TEMPORARY TABLE ${JOBS_TABLE}
       (task text, payload json, key text, run_at timestamptz, max_attempts int)`,
  );
  await withoutForeignKeys(client, async () => {
    for (const table of backup.header.tables) {
      const rows = client.query(copyFrom(`COPY ${copyTarget(table)} FROM STDIN`));
      await pipeline(backup.nextTable(), rows);
    }
    await backup.finish();
  });
  await advanceSequences(client);
  await client.query(
    `SELECT count(graphile_worker.add_job(
       task, payload, job_key => key, run_at => run_at, max_attempts => max_attempts
     )) FROM ${JOBS_TABLE}`,
  );
  await client.query('ANALYZE');
}

/** Loads a backup, whole or not at all, into the tables of its day, and then migrates them. */
export async function restoreBackup(databaseUrl: string, backup: Backup): Promise<void> {
  const { lastMigration } = backup.header;
  if (!knownMigrations().includes(lastMigration)) {
    throw new OperatorError('This backup comes from a newer Fact Arcade: upgrade, then restore.');
  }
  await migrate(databaseUrl, lastMigration);
  await inSnapshot(async (client) => {
    await requireEmpty(client);
    await load(client, backup);
  });
  await migrate(databaseUrl);
}
