import { createServer } from 'node:http';
import { watchDatabase } from '@/lib/store/database-watch';
import { runJobs } from '@/lib/store/job-runner';
import { REGRADE, type RegradeStep, runRegradeStep } from '@/lib/store/regrading';
import { apiApp } from './api/app';
import { privacyCron, privacyTasks } from './admin/jobs';
import { drain, listen } from './http/listen';
import { practiceLmsHandler } from './http/practice-lms';
import { createRouter } from './http/router';
import { log } from './log';
import { ltiApp } from './lti/app';
import { ltiCron, ltiTasks } from './lti/jobs';
import { countProcess } from './metrics';
import { settings } from './settings';

// Longer than the 60 s of nginx and most load balancers, so that they close first.
const KEEP_ALIVE_MS = 75_000;

/** Serves requests and runs jobs in this process. The returned function drains and stops it. */
export async function serve(): Promise<() => Promise<void>> {
  countProcess();
  const database = watchDatabase((isUp) =>
    isUp ? log.info('The database is back') : log.error('The database does not answer'),
  );
  const router = createRouter({
    database,
    api: apiApp.fetch,
    lti: ltiApp.fetch,
    practiceLms: await practiceLmsHandler(),
  });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, router);
  await listen(server, settings());
  const jobs = {
    tasks: {
      ...ltiTasks,
      ...privacyTasks,
      [REGRADE]: (step: unknown) => runRegradeStep(step as RegradeStep),
    },
    cron: [...ltiCron, ...privacyCron],
  };
  const stopJobs = await runJobs(jobs, (err, task) => log.warn({ err, task }, 'A job failed'));
  return async () => {
    await stopJobs();
    await drain(server);
    await database.stop();
  };
}
