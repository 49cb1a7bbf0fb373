import { sweepSignIns } from '@/lib/auth/sessions';
import { log } from '@/lib/base/log';
import { refreshAssignees } from '@/lib/lti/assignees';
import { deliverGrade } from '@/lib/lti/grades/deliver';
import { refreshRoster } from '@/lib/lti/roster';
import { runRegradeStep } from '@/lib/play/grading';
import type { Jobs } from '@/lib/store/jobs/runner';
import { DELIVER_GRADE } from '@/lib/store/lti/grade-job';
import { REFRESH_ROSTER, type RosterJob } from '@/lib/store/lti/roster';
import { sweepLaunchRecords } from '@/lib/store/lti/sweep';
import { TIDY_UP_TASK } from '@/lib/store/privacy/retention';
import { applyRetention, sweepTrials } from '@/lib/store/privacy/sweep';
import { REGRADE, type RegradeStep } from '@/lib/store/results/regrading';
import type { ResultKey } from '@/lib/store/results/results';
import { sweepSets } from '@/lib/store/sets/sweep';

const SWEEP = 'sweep-launch-records';

async function tidyUp(): Promise<void> {
  await sweepSignIns();
  await sweepTrials();
  const held = await applyRetention();
  if (held) log.warn({ due: held.due }, 'Retention is waiting for an admin: see /admin/retention');
  await sweepSets();
}

async function readRosters(job: RosterJob, stopping: AbortSignal): Promise<void> {
  await refreshRoster(job.courseId, stopping);
  await refreshAssignees(job, stopping);
}

export const JOBS: Jobs = {
  tasks: {
    [DELIVER_GRADE]: (payload) => deliverGrade(payload as ResultKey),
    [REFRESH_ROSTER]: (payload, { abortSignal }) => readRosters(payload as RosterJob, abortSignal),
    [SWEEP]: sweepLaunchRecords,
    [TIDY_UP_TASK]: tidyUp,
    [REGRADE]: (payload) => runRegradeStep(payload as RegradeStep),
  },
  cron: [
    { task: SWEEP, match: '*/10 * * * *' },
    { task: TIDY_UP_TASK, match: '17 * * * *', options: { jobKey: TIDY_UP_TASK } },
  ],
};
