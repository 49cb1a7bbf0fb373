import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { z } from 'zod';
import { MIGRATIONS_TABLE } from '../database/migrate';
import { END_OF_TABLE, type Header, JOBS_TABLE } from './format';
import { inSnapshot, type Snapshot } from './snapshot';

const JOBS = { name: JOBS_TABLE, columns: ['task', 'payload', 'key', 'run_at', 'max_attempts'] };
// The queue's public view leaves out payloads.
const JOBS_QUERY = `
  SELECT identifier, payload, key, run_at, max_attempts
  FROM graphile_worker._private_jobs JOIN graphile_worker._private_tasks AS tasks ON tasks.id = task_id`;

async function* contents(
  snapshot: Snapshot,
  files: Header['files'],
): AsyncGenerator<string | Buffer> {
  const [last] = await snapshot.rows(
    z.object({ name: z.string() }),
    `SELECT max(name) AS name FROM ${MIGRATIONS_TABLE}`,
  );
  const header: Header = {
    format: 'fact-arcade-backup-1',
    lastMigration: last?.name ?? '',
    tables: [...(await snapshot.tables()), JOBS],
    files,
  };
  yield `${JSON.stringify(header)}\n`;
  for (const table of header.tables) {
    yield* snapshot.copyOut(table === JOBS ? JOBS_QUERY : table);
    yield `${END_OF_TABLE}\n`;
  }
}

/** Streams one consistent snapshot of the database, which may be in use. */
export function writeBackup(output: Writable, files: Header['files']): Promise<void> {
  return inSnapshot((snapshot) =>
    pipeline(contents(snapshot, files), createGzip({ level: constants.Z_BEST_SPEED }), output),
  );
}
