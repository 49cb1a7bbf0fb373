import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbeddedPostgres } from '@/lib/store/embedded/postgres';

/** Starts an empty Postgres in a temporary folder, removed when this process ends. Gives its URL. */
export async function startThrowawayPostgres(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'fact-arcade-postgres-'));
  const postgres = await startEmbeddedPostgres(folder);
  process.once('exit', () => {
    postgres.stop();
    rmSync(folder, { recursive: true });
  });
  return postgres.url;
}
