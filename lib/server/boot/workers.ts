import cluster, { type Worker } from 'node:cluster';
import { once } from 'node:events';
import { log } from '@/lib/base/log';
import { OperatorError } from '@/lib/base/operator-error';

const REPLACEMENT_DELAY_MS = 1000;

const runningWorkers = (): Worker[] =>
  Object.values(cluster.workers ?? {}).filter((worker) => worker !== undefined);

function startWorker(): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const failure = new OperatorError('A worker stopped while starting: see the lines above.');
    cluster
      .fork()
      .once('listening', resolve)
      .once('exit', () => reject(failure));
  });
}

/** Keeps `count` copies of this program serving one port. The returned function drains them. */
export async function runWorkers(count: number): Promise<() => Promise<void>> {
  await Promise.all(Array.from({ length: count }, startWorker));
  let isStopping = false;
  cluster.on('exit', (_worker, code, signal) => {
    // The same signal often reaches a worker just before it reaches this process.
    setTimeout(() => {
      if (isStopping) return;
      log.error({ code, signal }, 'Replacing a worker that stopped');
      cluster.fork();
    }, REPLACEMENT_DELAY_MS);
  });
  return async () => {
    isStopping = true;
    const workers = runningWorkers().filter((worker) => !worker.isDead());
    workers.forEach((worker) => worker.process.kill('SIGTERM'));
    await Promise.all(workers.map((worker) => once(worker, 'exit')));
  };
}
