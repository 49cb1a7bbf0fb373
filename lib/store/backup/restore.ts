import { z } from 'zod';
import { OperatorError } from '@/lib/base/operator-error';
import { knownMigrations, migrate } from '../database/migrate';
import { JOBS_TABLE } from './format';
import type { Backup } from './read';
import { inSnapshot, type Snapshot } from './snapshot';

async function requireEmpty(snapshot: Snapshot): Promise<void> {
  for (const table of await snapshot.tables()) {
    if (await snapshot.isEmpty(table)) continue;
    throw new OperatorError(
      'This database is in use: restore with DATA_DIR set to an empty folder, or DATABASE_URL to an empty database.',
    );
  }
}

/** Without foreign keys the tables load in any order, and adding the keys again checks each row. */
async function withoutForeignKeys(snapshot: Snapshot, load: () => Promise<void>): Promise<void> {
  const keys = await snapshot.rows(
    z.object({ remove: z.string(), add: z.string() }),
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS remove,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
         pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace`,
  );
  await snapshot.run(...keys.map(({ remove }) => remove));
  await load();
  await snapshot.run(...keys.map(({ add }) => add));
}

async function advanceSequences(snapshot: Snapshot): Promise<void> {
  const sequences = await snapshot.rows(
    z.object({ statement: z.string() }),
    `SELECT format('SELECT setval(%L, max(%I)) FROM %I', sequence, column_name, table_name) AS statement
     FROM information_schema.columns,
       pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) AS sequence
     WHERE table_schema = current_schema() AND sequence IS NOT NULL`,
  );
  await snapshot.run(...sequences.map(({ statement }) => statement));
}

async function load(snapshot: Snapshot, backup: Backup): Promise<void> {
  await snapshot.run(
    `CREATE TEMPORARY TABLE ${JOBS_TABLE}
       (task text, payload json, key text, run_at timestamptz, max_attempts int)`,
  );
  await withoutForeignKeys(snapshot, async () => {
    for (const table of backup.header.tables) await snapshot.copyIn(table, backup.nextTable());
    await backup.finish();
  });
  await advanceSequences(snapshot);
  await snapshot.run(
    `SELECT count(graphile_worker.add_job(
       task, payload, job_key => key, run_at => run_at, max_attempts => max_attempts
     )) FROM ${JOBS_TABLE}`,
    'ANALYZE',
  );
}

/** Loads a backup, whole or not at all, into the tables of its day, and then migrates them. */
export async function restoreBackup(databaseUrl: string, backup: Backup): Promise<void> {
  const { lastMigration } = backup.header;
  if (!knownMigrations().includes(lastMigration)) {
    throw new OperatorError('This backup comes from a newer Fact Arcade: upgrade, then restore.');
  }
  await migrate(databaseUrl, lastMigration);
  await inSnapshot(async (snapshot) => {
    await requireEmpty(snapshot);
    await load(snapshot, backup);
  });
  await migrate(databaseUrl);
}
