import { Piscina } from 'piscina';
import type { FileFault } from '@/lib/questions/import/types';
import { appPath } from '@/lib/store/app-path';
import { processWide } from '@/lib/store/process-wide';
import { Refusal } from '@/lib/store/refusal';
import type { ExportTask, ImportReply, ImportTask } from './import.worker';
import { setsMessage } from './sets-message';

const TIME_LIMIT_MS = 30_000;
const MAX_WAITING = 8;

/** One thread, started on demand, so that files never take more than one core from pupils. */
const threads = processWide(
  'import-threads',
  () =>
    new Piscina({
      filename: appPath('dist/server/import.worker.js'),
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    }),
);

export function refuseFile(fault: FileFault): Refusal {
  const isTooLarge = fault === 'largeFile' || fault === 'largeUnpacked';
  return new Refusal(isTooLarge ? 413 : 422, fault, setsMessage(`errors.${fault}`));
}

async function run<Reply>(name: string, task: ImportTask | ExportTask): Promise<Reply> {
  if (threads().queueSize >= MAX_WAITING)
    throw new Refusal(429, 'busy', setsMessage('errors.busy'));
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  try {
    return (await threads().run(task, { name, signal })) as Reply;
  } catch (error) {
    const isOutOfMemory = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
    throw signal.aborted || isOutOfMemory ? refuseFile('tooComplex') : error;
  }
}

export const importInThread = (task: ImportTask): Promise<ImportReply> => run('importFile', task);

export const exportInThread = (task: ExportTask): Promise<Uint8Array<ArrayBuffer>> =>
  run('exportFile', task);
