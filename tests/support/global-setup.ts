import { execSync } from 'node:child_process';
import { migrate } from '@/lib/store/database/migrate';
import { startThrowawayPostgres } from '@/scripts/throwaway-postgres';
import { databaseUrlFor, query, TEMPLATE } from './database';

/** Builds what is stale, and starts the one Postgres that holds every test's own database. */
export default async function setUp(): Promise<void> {
  const options = process.env.SKIP_PAGES ? '--no-pages' : '';
  execSync(`npm run -s build -- ${options}`, { stdio: 'inherit' });
  const url = await startThrowawayPostgres();
  process.env.TEST_POSTGRES_URL = url;
  for (const setting of ['fsync', 'full_page_writes']) {
    await query(url, `ALTER SYSTEM SET ${setting} = off`);
  }
  await query(url, 'SELECT pg_reload_conf()');
  await query(url, `CREATE DATABASE ${TEMPLATE}`);
  await migrate(databaseUrlFor(TEMPLATE));
}
