import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { Logger, runMigrations } from 'graphile-worker';
import { runner } from 'node-pg-migrate';
import { OperatorError } from '@/lib/base/operator-error';
import { appPath } from '@/lib/base/paths';
import { connect } from './connect';

export const MIGRATIONS_FOLDER = 'prisma/migrations';
export const MIGRATIONS_TABLE = 'migrations';
const MIGRATION_LOCK = 1984_0001;

const silence = (): void => undefined;

/** The names of the migrations that this version ships, oldest first. */
export function knownMigrations(): string[] {
  return readdirSync(appPath(MIGRATIONS_FOLDER))
    .map((file) => basename(file, '.sql'))
    .sort();
}

/**
 * Brings the job queue's tables and ours up to date, or ours only as far as the migration named
 * `last`. Instances that start together take turns.
 */
export async function migrate(databaseUrl: string, last?: string): Promise<void> {
  const client = await connect(databaseUrl).catch((error: NodeJS.ErrnoException) => {
    const reason = error.message || error.code;
    throw new OperatorError(`Cannot connect to Postgres (${reason}): check DATABASE_URL.`);
  });
  try {
    // One lock covers both tools, since ours may refer to the queue. It ends with the session.
    await client.query('SELECT pg_advisory_lock($1)', [MIGRATION_LOCK]);
    await runMigrations({ connectionString: databaseUrl, logger: new Logger(() => silence) });
    await runner({
      dbClient: client,
      dir: appPath(MIGRATIONS_FOLDER),
      migrationsTable: MIGRATIONS_TABLE,
      direction: 'up',
      ...(last && { timestamp: true, count: Number.parseInt(last) }),
      singleTransaction: true,
      checkOrder: false,
      noLock: true,
      log: silence,
    });
  } finally {
    await client.end();
  }
}
