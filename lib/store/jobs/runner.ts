import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CronItem,
  Logger,
  parseCronItems,
  run,
  type TaskList,
  type WorkerEvents,
} from 'graphile-worker';
import { openPool, prisma } from '../database/client';
import { sql } from '../database/sql';
import { type Shares, WORKERS } from './shares';
import { takeTurns } from './turns';

export interface Jobs {
  tasks: TaskList;
  cron: CronItem[];
}

export interface RunnerListener {
  /** It has asked the queue for a job, and had an answer. */
  onWorking(): void;
  /** It may never run another job. */
  onBroken(error: unknown): void;
  onJobError(error: unknown, task?: string): void;
}

const RESCUE_INTERVAL_MS = 5000;
const QUERY_TIMEOUT_MS = 10_000;
const STOP_DEADLINE_MS = 12_000;

// graphile-worker would leave a killed runner's jobs locked for four hours. Each runner holds an
// advisory lock for as long as it is connected, so a lock that can be taken marks a dead one.
const SHOW_LIFE = 'SELECT pg_advisory_lock(hashtextextended($1, 0))';
const RESCUE_JOBS = sql`
  SELECT graphile_worker.force_unlock_workers(array_agg(locked_by))
  FROM (
    SELECT locked_by, min(locked_at) AS since FROM graphile_worker.jobs
    WHERE locked_at < now() - interval '2 seconds' GROUP BY locked_by OFFSET 0
  ) AS runners
  WHERE since < now() - interval '30 minutes'
    OR pg_try_advisory_xact_lock(hashtextextended(locked_by, 0))
  HAVING count(*) > 0`;

function eventsFor({ onWorking, onBroken, onJobError }: RunnerListener): WorkerEvents {
  const events = new EventEmitter() as WorkerEvents;
  events.once('worker:getJob:empty', onWorking).once('job:start', onWorking);
  events.on('job:error', ({ job, error }) => onJobError(error, job.task_identifier));
  events.on('pool:listen:success', ({ client, workerPool }) => {
    // After the runner's own LISTEN, since a client takes one query at a time.
    client.once('drain', () => void client.query(SHOW_LIFE, [workerPool.id]).catch(onBroken));
  });
  // It shuts down when it cannot record that a job ended, and `runner.promise` then tells no cause.
  events.on('pool:fatalError', ({ error }) => onBroken(error));
  events.on('pool:gracefulShutdown', () => onBroken(new Error('The job runner shut down.')));
  // It would retry these two itself, but after minutes, or for ever on a cached failure.
  events.on('pool:listen:error', ({ error }) => onBroken(error));
  events.on('worker:getJob:error', ({ error }) => onBroken(error));
  return events;
}

/** Starts one graphile-worker runner. The returned function gives its jobs a while to finish. */
export async function startRunner(
  { tasks, cron }: Jobs,
  shares: Shares,
  listener: RunnerListener,
): Promise<() => Promise<void>> {
  const connections = openPool({ max: 3, query_timeout: QUERY_TIMEOUT_MS });
  const events = eventsFor(listener);
  const nextTurn = takeTurns(events);
  const runner = await run({
    pgPool: connections,
    concurrency: WORKERS,
    taskList: shares.limit(tasks),
    forbiddenFlags: () => nextTurn().then(() => shares.full()),
    parsedCronItems: parseCronItems(cron),
    events,
    // Its own messages quote payloads and errors whole.
    logger: new Logger(() => () => undefined),
    noHandleSignals: true,
    // Unbatched, a failure to record a job's end is an unhandled rejection, which ends the process.
    preset: { worker: { completeJobBatchDelay: 50, failJobBatchDelay: 0 } },
  }).catch((error: unknown) => {
    void connections.end();
    throw error;
  });
  const rescue = setInterval(
    () => void prisma().$executeRaw(RESCUE_JOBS).catch(listener.onJobError),
    RESCUE_INTERVAL_MS,
  );
  return async () => {
    clearInterval(rescue);
    // `stop` rejects if it has stopped already, and a broken runner may never finish stopping.
    const stopped = Promise.allSettled([runner.stop(), runner.promise]);
    await Promise.race([stopped, sleep(STOP_DEADLINE_MS, null, { ref: false })]);
    // This frees its advisory lock, and so any job that it still holds.
    void connections.end();
  };
}
