import { expect } from 'vitest';
import type { TestServer } from './server';

export async function tidyingEnds(server: TestServer): Promise<void> {
  const queued = `SELECT FROM graphile_worker.jobs WHERE task_identifier = 'tidy-up'`;
  await expect.poll(() => server.sql(queued)).toEqual([]);
}

/** Queues the job as the hourly schedule does, and waits for its end. */
export async function tidyUp(server: TestServer): Promise<void> {
  await server.sql(`SELECT graphile_worker.add_job('tidy-up')`);
  await tidyingEnds(server);
}
