import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { QueryResultRow } from 'pg';
import { startEmbeddedPostgres } from '@/lib/store/embedded/postgres';
import { type CliResult, type Environment, type ProgramOptions, runCli, spawnProgram } from './cli';
import { createDatabase, query } from './database';
import { reservePort } from './ports';

export interface TestServer {
  /** http://localhost:PORT */
  url: string;
  databaseUrl: string;
  dataDir: string;
  appSecret: string;
  /** Everything it was started with, for a second instance or for `runCli`. */
  env: Environment;
  pid(): number;
  cli(...args: string[]): Promise<CliResult>;
  sql<Row extends QueryResultRow = QueryResultRow>(
    text: string,
    values?: unknown[],
  ): Promise<Row[]>;
  /** All that it has printed and logged. */
  output(): string;
  /** Signals it, by default with SIGKILL, and gives its exit code. Its data stays. */
  kill(signal?: NodeJS.Signals): Promise<number | null>;
  /** Starts it again on the same port and data, stopping it first if need be. */
  restart(changes?: Environment): Promise<void>;
  stop(): Promise<void>;
}

export const APP_SECRET = 'a secret for tests, which protects nothing';

/**
 * Starts the built server on a free port with a database of its own. `public: true` sets
 * PUBLIC_URL, and `env: { DATABASE_URL: '' }` gives it an embedded Postgres.
 */
export async function startServer(
  options: ProgramOptions & { public?: boolean } = {},
): Promise<TestServer> {
  const port = options.env?.PORT ?? (await reservePort());
  const url = `http://localhost:${port}`;
  const folder = mkdtempSync(join(tmpdir(), 'fact-arcade-test-'));
  const env = {
    PORT: port,
    DATABASE_URL: options.env?.DATABASE_URL ?? (await createDatabase()),
    DATA_DIR: folder,
    APP_SECRET,
    WORKERS: '1',
    PUBLIC_URL: options.public ? url : '',
    ...options.env,
  };
  let child: ChildProcess;
  let output = '';

  function launch(): Promise<void> {
    const started = spawnProgram(['start'], { ...options, env });
    child = started;
    const from = output.length;
    const endWithTests = (): boolean => started.kill();
    process.once('exit', endWithTests);
    return new Promise((resolve, reject) => {
      const collect = (chunk: Buffer): void => {
        output += chunk.toString();
        if (/is ready at|"msg":"Ready"/.test(chunk.toString())) resolve();
      };
      started.stdout.on('data', collect);
      started.stderr.on('data', collect);
      started.once('close', () => {
        process.off('exit', endWithTests);
        reject(new Error(`The server stopped:\n${output.slice(from)}`));
      });
    });
  }

  async function kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    if (child.kill(signal)) await once(child, 'exit');
    return child.exitCode;
  }

  await launch();
  return {
    url,
    databaseUrl: env.DATABASE_URL,
    dataDir: env.DATA_DIR,
    appSecret: env.APP_SECRET,
    env,
    pid: () => child.pid!,
    cli: (...args) => runCli(args, { ...options, env }),
    sql: async (text, values) =>
      query(env.DATABASE_URL || (await startEmbeddedPostgres(env.DATA_DIR)).url, text, values),
    output: () => output,
    kill,
    async restart(changes) {
      await kill('SIGTERM');
      Object.assign(env, changes);
      await launch();
    },
    async stop() {
      await kill('SIGTERM');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
