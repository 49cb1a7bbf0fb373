import fs from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { OperatorError } from '@/lib/base/operator-error';
import { readOrCreateSecret } from '@/lib/base/secret-file';
import { sqlState } from '@/lib/base/sql-state';
import { connect } from '../database/connect';
import { freePort } from './free-port';
import { handOver, runProgram } from './programs';

export interface EmbeddedPostgres {
  url: string;
  /** Starts it again at the same address if it has died. */
  revive(): Promise<void>;
  stop(): void;
}

const START_ATTEMPTS = 10;
const LOCK_FILE_GRACE_MS = 3000;
const STARTING_OR_STOPPING = '57P03';
const SERVER_SETTINGS = `
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
shared_buffers = 256MB
max_wal_size = 2GB
max_connections = 200
random_page_cost = 1.1
# Statements and error details can quote pupils' names and answers.
log_min_messages = fatal
log_min_error_statement = panic
log_error_verbosity = terse
log_checkpoints = off
`;

function urlOf(home: string, port: number): string {
  const password = readOrCreateSecret(join(home, 'password'));
  return `postgres://postgres:${password}@127.0.0.1:${port}/postgres`;
}

/** Builds the cluster beside its final place, so that a crash leaves no half-made one there. */
function createCluster(home: string): void {
  readOrCreateSecret(join(home, 'password'));
  const draft = fs.mkdtempSync(join(home, 'draft-'));
  handOver(home, draft, join(home, 'password'));
  const { succeeded, complaint } = runProgram('initdb', home, (path) => [
    `--pgdata=${join(path, basename(draft))}`,
    `--pwfile=${join(path, 'password')}`,
    ...['--username=postgres', '--auth=scram-sha-256', '--encoding=UTF8', '--locale=C'],
    ...['--locale-provider=builtin', '--builtin-locale=C.UTF-8'],
  ]);
  if (succeeded && !fs.existsSync(join(home, 'cluster'))) {
    fs.appendFileSync(join(draft, 'postgresql.conf'), SERVER_SETTINGS);
    fs.renameSync(draft, join(home, 'cluster'));
  }
  fs.rmSync(draft, { recursive: true, force: true });
  if (!succeeded) throw new OperatorError(`Could not create a database in ${home}: ${complaint}`);
}

async function probe(url: string): Promise<'ready' | 'busy' | 'gone'> {
  try {
    await (await connect(url)).end();
    return 'ready';
  } catch (error) {
    if (sqlState(error) === STARTING_OR_STOPPING) return 'busy';
    return error instanceof Error && error.message === 'timeout expired' ? 'busy' : 'gone';
  }
}

/** The port of the Postgres that runs in `home`, once it is ready, or null if there is none. */
async function runningPort(home: string): Promise<number | null> {
  const lockFile = join(home, 'cluster/postmaster.pid');
  for (;;) {
    const lock = await readFile(lockFile, 'utf8').catch(() => null);
    if (lock === null) return null;
    const port = Number(lock.split('\n')[3] ?? 0);
    const state = port > 0 ? await probe(urlOf(home, port)) : 'gone';
    if (state === 'ready') return port;
    const writtenAt = fs.statSync(lockFile, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (state === 'gone' && Math.abs(Date.now() - writtenAt) > LOCK_FILE_GRACE_MS) {
      // Postgres would take a zombie, or a new process with the old id, for a live server. Its
      // shared memory still keeps a second server off the files.
      fs.rmSync(lockFile, { force: true });
      return null;
    }
    await sleep(100);
  }
}

/** Waits here rather than in pg_ctl, so that a server can answer 503 during crash recovery. */
async function launch(home: string, port: number): Promise<number> {
  for (let attempt = 1; attempt <= START_ATTEMPTS; attempt++) {
    runProgram('pg_ctl', home, (path) => [
      'start',
      '--no-wait',
      `--options=-p ${port}`,
      `--pgdata=${path}/cluster`,
      `--log=${path}/log`,
    ]);
    await sleep(attempt * 200);
    const running = await runningPort(home);
    if (running !== null) return running;
  }
  throw new OperatorError(`The embedded database did not start: see ${join(home, 'log')}.`);
}

export const hasEmbeddedPostgres = (dataDir: string): boolean =>
  fs.existsSync(join(dataDir, 'postgres/cluster'));

/** Starts the Postgres kept in `dataDir`, or joins it when it is running. */
export async function startEmbeddedPostgres(dataDir: string): Promise<EmbeddedPostgres> {
  const home = join(dataDir, 'postgres');
  if (!hasEmbeddedPostgres(dataDir)) createCluster(home);
  const port = (await runningPort(home)) ?? (await launch(home, await freePort()));
  return {
    url: urlOf(home, port),
    revive: async () => void ((await runningPort(home)) ?? (await launch(home, port))),
    stop: () => void runProgram('pg_ctl', home, (path) => ['stop', `--pgdata=${path}/cluster`]),
  };
}
