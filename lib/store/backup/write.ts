import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import type { PoolClient } from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { MIGRATIONS_TABLE } from '../database/migrate';
import {
  copyTarget,
  END_OF_TABLE,
  type Header,
  inSnapshot,
  JOBS_TABLE,
  listTables,
} from './format';

const JOBS = { name: JOBS_TABLE, columns: ['task', 'payload', 'key', 'run_at', 'max_attempts'] };
// The queue's public view leaves out payloads.
const JOBS_QUERY = `(
  SELECT identifier, payload, key, run_at, max_attempts
  FROM graphile_worker._private_jobs JOIN graphile_worker._private_tasks AS tasks ON tasks.id = task_id
)`;

async function* contents(
  client: PoolClient,
  files: Header['files'],
): AsyncGenerator<string | Buffer> {
  const { rows } = await client.query<{ name: string }>(
    `SELECT max(name) AS name FROM ${MIGRATIONS_TABLE}`,
  );
  const header: Header = {
    format: 'fact-arcade-backup-1',
    lastMigration: rows[0]?.name ?? '',
    tables: [...(await listTables(client)), JOBS],
    files,
  };
  yield `${JSON.stringify(header)}\n`;
  for (const table of header.tables) {
    const source = table === JOBS ? JOBS_QUERY : copyTarget(table);
    yield* client.query(copyTo(`COPY ${source} TO STDOUT`));
    yield `${END_OF_TABLE}\n`;
  }
}

/** Streams one consistent snapshot of the database, which may be in use. */
export function writeBackup(output: Writable, files: Header['files']): Promise<void> {
  return inSnapshot((client) =>
    pipeline(contents(client, files), createGzip({ level: constants.Z_BEST_SPEED }), output),
  );
}
