import { pool } from './database';
import type { Prisma } from './generated/client';

export interface JobOptions {
  /** A waiting job with the same key is replaced rather than joined by a second. */
  key?: string;
  maxAttempts?: number;
}

/** Queues a job on `prisma()` or inside a transaction, with which it commits or rolls back. */
export async function addJob(
  database: Prisma.TransactionClient,
  task: string,
  payload: object,
  { key, maxAttempts }: JobOptions = {},
): Promise<void> {
  await database.$executeRaw`
    SELECT graphile_worker.add_job(
      ${task}::text,
      ${JSON.stringify(payload)}::json,
      job_key => ${key ?? null}::text,
      max_attempts => ${maxAttempts ?? null}::int
    )`;
}

/** How many jobs of one task still have tries left, and the age of the oldest (0 for none). */
export async function queueStatus(
  task: string,
): Promise<{ waiting: number; oldestSeconds: number }> {
  const { rows } = await pool().query<{ waiting: number; oldestSeconds: number }>(
    `SELECT count(*)::int AS waiting,
       coalesce(extract(epoch FROM now() - min(created_at)), 0)::float AS "oldestSeconds"
     FROM graphile_worker.jobs WHERE task_identifier = $1 AND attempts < max_attempts`,
    [task],
  );
  return rows[0] ?? { waiting: 0, oldestSeconds: 0 };
}
