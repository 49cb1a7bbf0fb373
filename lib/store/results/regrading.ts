import { setTimeout as sleep } from 'node:timers/promises';
import type { Pool, PoolClient } from 'pg';
import { pool } from '../database/client';
import { inPgTransaction } from '../database/transaction';
import { shareSql } from '../jobs/shares';
import { PRIORITY } from '../lti/grade-job';
import { regrade, type ResultKey } from './results';

export const REGRADE = 'regrade';
const RESULTS_IN_A_STEP = 25;
const LONGEST_WAIT_MS = 5000;
const POLL_MS = 50;

/** A course, or one activity or pupil in it. */
type Scope = { courseId: string } & Partial<ResultKey>;

export interface RegradeStep extends Scope {
  /** The last result of the step before. */
  after?: ResultKey;
}

// With no key, since one edit's next step must not take the place of a later edit's first.
const QUEUE_STEP = `
  SELECT FROM graphile_worker.add_job(
    '${REGRADE}', $1::json, flags => ARRAY[${shareSql('regrades', `$1::json->>'courseId'`)}]
  )`;

const NEXT_RESULTS = `
  SELECT activity_id AS "activityId", enrolment_id AS "enrolmentId"
  FROM results JOIN activities ON activities.id = activity_id
  WHERE course_id = $1 AND ($2::uuid IS NULL OR activity_id = $2)
    AND ($3::uuid IS NULL OR enrolment_id = $3)
    AND ($4::uuid IS NULL OR (activity_id, enrolment_id) > ($4, $5::uuid))
  ORDER BY activity_id, enrolment_id LIMIT ${RESULTS_IN_A_STEP}`;

const FIND_STEP = `
  SELECT FROM graphile_worker._private_jobs job
  JOIN graphile_worker._private_tasks task ON task.id = task_id
  WHERE identifier = '${REGRADE}' AND payload->>'courseId' = $1 AND attempts < max_attempts LIMIT 1`;

/**
 * Queues a regrade. Call it in the transaction that changes a rule, which needs no other lock: the
 * job starts after the commit, and a save that has read the old rule holds its result until done.
 */
export async function regradeWithin(client: Pool | PoolClient, step: RegradeStep): Promise<void> {
  await client.query(QUEUE_STEP, [step]);
}

/** Regrades a few results, each in a transaction of its own, and queues the rest. */
export async function runRegradeStep(step: RegradeStep): Promise<void> {
  const { courseId, activityId, enrolmentId, after } = step;
  const values = [courseId, activityId, enrolmentId, after?.activityId, after?.enrolmentId];
  const { rows } = await pool().query<ResultKey>(NEXT_RESULTS, values);
  const options = { settled: true, priority: PRIORITY.bulk };
  for (const key of rows) await inPgTransaction((client) => regrade(client, key, options));
  if (rows.length === RESULTS_IN_A_STEP) {
    await regradeWithin(pool(), { ...step, after: rows.at(-1) });
  }
}

/** After an edit's commit, so that the next page shows its grades. A huge class is not waited for. */
export async function waitForRegrade(courseId: string): Promise<void> {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  while (performance.now() < deadline && (await pool().query(FIND_STEP, [courseId])).rowCount) {
    await sleep(POLL_MS);
  }
}
