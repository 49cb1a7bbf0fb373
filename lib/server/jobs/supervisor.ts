import { setTimeout as sleep } from 'node:timers/promises';
import { log } from '@/lib/base/log';
import { type Jobs, startRunner } from '@/lib/store/jobs/runner';
import { runnerStatus } from '@/lib/store/jobs/runner-status';
import { Shares } from '@/lib/store/jobs/shares';

const RESTART_DELAY_MS = 1000;

/** Runs jobs until the returned function is called, and replaces a runner that fails in any way. */
export function superviseJobs(jobs: Jobs): () => Promise<void> {
  const status = runnerStatus();
  // They outlast a runner, since its last jobs go on beside the next one's first.
  const shares = new Shares();
  const retiring = new Set<Promise<void>>();
  let isStopping = false;
  let endCurrent = (): void => undefined;

  function reportDown(err: unknown): void {
    if (status.downSince === null) {
      log.error({ err }, 'The job runner is down, so grades wait. It is being restarted');
    }
    status.downSince ??= new Date();
  }

  function reportUp(): void {
    if (status.downSince !== null) log.info('The job runner is back');
    status.downSince = null;
  }

  async function runUntilBroken(): Promise<void> {
    let isCurrent = true;
    const ended = new Promise<void>((resolve) => (endCurrent = resolve));
    const onBroken = (err: unknown): void => {
      if (!isCurrent || isStopping) return;
      isCurrent = false;
      reportDown(err);
      endCurrent();
    };
    const stop = await startRunner(jobs, shares, {
      onWorking: () => isCurrent && reportUp(),
      onBroken,
      onJobError: (err, task) => log.warn({ err, task }, 'A job failed'),
    }).catch(onBroken);
    await ended;
    // Before stopping it, too: a worker whose query fails after that prints the error whole.
    if (!isStopping) await sleep(RESTART_DELAY_MS);
    if (!stop) return;
    const stopped: Promise<void> = stop().finally(() => retiring.delete(stopped));
    retiring.add(stopped);
  }

  async function supervise(): Promise<void> {
    while (!isStopping) await runUntilBroken();
    await Promise.all(retiring);
  }

  const supervising = supervise();
  return () => {
    isStopping = true;
    endCurrent();
    return supervising;
  };
}
