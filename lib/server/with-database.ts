import { closeDatabase } from '@/lib/store/close-database';
import { type EmbeddedPostgres, startEmbeddedPostgres } from '@/lib/store/embedded/postgres';
import { migrate } from '@/lib/store/migrate';
import { OperatorError } from '@/lib/store/operator-error';
import { isRefusal } from '@/lib/store/refusal';
import { settings } from './settings';

export interface OpenDatabase {
  url: string;
  embedded: EmbeddedPostgres | null;
}

async function findDatabase(): Promise<OpenDatabase> {
  const { databaseUrl, dataDir } = settings();
  if (databaseUrl !== null) return { url: databaseUrl, embedded: null };
  const embedded = await startEmbeddedPostgres(dataDir);
  return { url: embedded.url, embedded };
}

/**
 * Runs `work` with Postgres reachable, whether or not a server is running. An embedded database is
 * left as it was found: running or stopped.
 */
export async function withPostgres<Result>(
  work: (database: OpenDatabase) => Promise<Result>,
): Promise<Result> {
  const database = await findDatabase();
  process.env.DATABASE_URL = database.url;
  try {
    return await work(database);
  } finally {
    await closeDatabase();
    if (database.embedded?.startedHere) database.embedded.stop();
  }
}

/** The same, with the tables up to date and so `prisma()` ready. */
export function withDatabase<Result>(
  work: (database: OpenDatabase) => Promise<Result>,
): Promise<Result> {
  return withPostgres(async (database) => {
    await migrate(database.url);
    return work(database);
  });
}

/** The same for a command, which prints a refusal as a message and not as a crash. */
export function asOperator<Result>(work: () => Promise<Result>): Promise<Result> {
  return withDatabase(work).catch((error: unknown) => {
    throw isRefusal(error) ? new OperatorError(error.message) : error;
  });
}
