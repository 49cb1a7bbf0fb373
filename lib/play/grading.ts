import { type Standing, standingFrom } from '@/lib/progress/standing';
import type { Database } from '@/lib/store/database/client';
import { inTransaction } from '@/lib/store/database/transaction';
import { offerGrade, PRIORITY } from '@/lib/store/lti/grade-job';
import {
  queueRegrade,
  readResultsToRegrade,
  type RegradeStep,
} from '@/lib/store/results/regrading';
import { lockResult, type ResultKey, writeStanding } from '@/lib/store/results/results';

// While a round goes on, its grade may move with every answer. A gradebook hears once it settles.
const SETTLING_MS = 30_000;
const RESULTS_IN_A_STEP = 25;

/** Works one result out afresh from its rounds, and queues a grade that changed or settled. */
export async function regrade(
  database: Database,
  key: ResultKey,
  { settled, priority = PRIORITY.play }: { settled: boolean; priority?: number },
): Promise<Standing | undefined> {
  const result = await lockResult(database, key);
  if (!result) return undefined;
  const standing = standingFrom(result);
  await writeStanding(database, key, standing);
  const changed = standing.grade !== result.grade;
  if (changed || settled) {
    await offerGrade(database, key, { changed, inMs: settled ? 0 : SETTLING_MS, priority });
  }
  return standing;
}

/** Regrades a few results, each in a transaction of its own, and queues the rest. */
export async function runRegradeStep(step: RegradeStep): Promise<void> {
  const keys = await readResultsToRegrade(step, RESULTS_IN_A_STEP);
  const options = { settled: true, priority: PRIORITY.bulk };
  for (const key of keys) await inTransaction((database) => regrade(database, key, options));
  if (keys.length === RESULTS_IN_A_STEP) await queueRegrade({ ...step, after: keys.at(-1) });
}
