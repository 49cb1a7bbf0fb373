import { settings } from '@/lib/base/settings';
import { closeDatabase } from '@/lib/store/database/client';
import { migrate } from '@/lib/store/database/migrate';
import { hasEmbeddedPostgres } from '@/lib/store/embedded/postgres';
import {
  joinEmbeddedPostgres,
  type SharedPostgres,
  type User,
} from '@/lib/store/embedded/shared-postgres';

export interface OpenDatabase {
  url: string;
  embedded: SharedPostgres | null;
}

async function findDatabase(user: User): Promise<OpenDatabase> {
  const { databaseUrl, dataDir } = settings();
  if (databaseUrl !== null) return { url: databaseUrl, embedded: null };
  const embedded = await joinEmbeddedPostgres(dataDir, user);
  return { url: embedded.url, embedded };
}

export function lacksDatabase(): boolean {
  const { databaseUrl, dataDir } = settings();
  return databaseUrl === null && !hasEmbeddedPostgres(dataDir);
}

/** Runs `work` with Postgres reachable, whether or not a server is running. */
export async function withPostgres<Result>(
  work: (database: OpenDatabase) => Promise<Result>,
  user: User = 'command',
): Promise<Result> {
  const database = await findDatabase(user);
  process.env.DATABASE_URL = database.url;
  try {
    return await work(database);
  } finally {
    await closeDatabase();
    await database.embedded?.leave();
  }
}

/** The same, with the tables up to date and so `prisma()` ready. */
export function withDatabase<Result>(
  work: (database: OpenDatabase) => Promise<Result>,
  user: User = 'command',
): Promise<Result> {
  const isNew = lacksDatabase();
  return withPostgres(async (database) => {
    if (isNew && user === 'command') {
      console.error(
        `${settings().dataDir} held no database, so one was made. For another, set DATA_DIR or DATABASE_URL.`,
      );
    }
    await migrate(database.url);
    return work(database);
  }, user);
}
