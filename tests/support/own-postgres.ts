import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbeddedPostgres } from '@/lib/store/embedded/postgres';
import { runProgram } from '@/lib/store/embedded/programs';
import { query } from './database';

export interface OwnPostgres {
  url: string;
  /** An immediate stop is a crash, which the next start must recover from. */
  restart(mode: 'fast' | 'immediate'): Promise<void>;
  log(): string;
  remove(): void;
}

/** A Postgres that no other test uses, and that the server does not manage. */
export async function startOwnPostgres(): Promise<OwnPostgres> {
  const folder = mkdtempSync(join(tmpdir(), 'fact-arcade-own-postgres-'));
  const postgres = await startEmbeddedPostgres(folder);
  await query(postgres.url, 'ALTER SYSTEM SET log_min_messages = error');
  await query(postgres.url, 'SELECT pg_reload_conf()');
  return {
    url: postgres.url,
    async restart(mode) {
      const { succeeded, complaint } = runProgram('pg_ctl', join(folder, 'postgres'), (path) => [
        'stop',
        `--mode=${mode}`,
        `--pgdata=${path}/cluster`,
      ]);
      if (!succeeded) throw new Error(complaint);
      await postgres.revive();
    },
    log: () => readFileSync(join(folder, 'postgres/log'), 'utf8'),
    remove() {
      postgres.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
