import { EventEmitter } from 'node:events';
import {
  type CronItem,
  Logger,
  parseCronItems,
  run,
  type TaskList,
  type WorkerEvents,
} from 'graphile-worker';
import { pool } from './database';

export interface Jobs {
  tasks: TaskList;
  cron: CronItem[];
}

const CONCURRENT_JOBS = 6;
const RESCUE_INTERVAL_MS = 5000;

// graphile-worker would leave a killed runner's jobs locked for four hours. Each runner holds an
// advisory lock for as long as it is connected, so a lock that can be taken marks a dead one.
const SHOW_LIFE = 'SELECT pg_advisory_lock(hashtextextended($1, 0))';
const RESCUE_JOBS = `
  SELECT graphile_worker.force_unlock_workers(array_agg(locked_by))
  FROM (
    SELECT locked_by, min(locked_at) AS since FROM graphile_worker.jobs
    WHERE locked_at < now() - interval '2 seconds' GROUP BY locked_by OFFSET 0
  ) AS runners
  WHERE since < now() - interval '30 minutes'
    OR pg_try_advisory_xact_lock(hashtextextended(locked_by, 0))
  HAVING count(*) > 0`;

/** Runs queued and scheduled jobs until the returned function is called. */
export async function runJobs(
  { tasks, cron }: Jobs,
  onFailure: (error: unknown, task?: string) => void,
): Promise<() => Promise<void>> {
  const events = new EventEmitter() as WorkerEvents;
  events.on('job:error', ({ job, error }) => onFailure(error, job.task_identifier));
  events.on('pool:listen:success', ({ client, workerPool }) => {
    // After the runner's own LISTEN, since a client takes one query at a time.
    client.once('drain', () => void client.query(SHOW_LIFE, [workerPool.id]).catch(onFailure));
  });
  const runner = await run({
    connectionString: process.env.DATABASE_URL,
    maxPoolSize: 3,
    concurrency: CONCURRENT_JOBS,
    taskList: tasks,
    parsedCronItems: parseCronItems(cron),
    events,
    // Its own messages quote payloads and errors whole.
    logger: new Logger(() => () => undefined),
    noHandleSignals: true,
    preset: {
      worker: {
        localQueue: { size: 2 * CONCURRENT_JOBS, refetchDelay: { durationMs: 100, threshold: 2 } },
        completeJobBatchDelay: 50,
        failJobBatchDelay: 0,
      },
    },
  });
  const rescue = setInterval(
    () => void pool().query(RESCUE_JOBS).catch(onFailure),
    RESCUE_INTERVAL_MS,
  );
  return () => {
    clearInterval(rescue);
    return runner.stop();
  };
}
