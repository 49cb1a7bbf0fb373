import type { CronItem, TaskList } from 'graphile-worker';
import { log } from '@/lib/base/log';
import { deliverGrade } from '@/lib/lti/grades/deliver';
import { refreshRoster } from '@/lib/lti/roster';
import { DELIVER_GRADE } from '@/lib/store/lti/grade-job';
import { REFRESH_ROSTER } from '@/lib/store/lti/roster';
import { sweepLaunchRecords } from '@/lib/store/lti/sweep';
import type { ResultKey } from '@/lib/store/results/results';

const SWEEP = 'sweep-launch-records';

export const ltiTasks: TaskList = {
  [DELIVER_GRADE]: (payload) => {
    const key = payload as ResultKey;
    return deliverGrade(key, (error) =>
      log.warn({ activityId: key.activityId, ...error }, 'A grade was not delivered'),
    );
  },
  [REFRESH_ROSTER]: (payload, { abortSignal }) =>
    refreshRoster((payload as { courseId: string }).courseId, abortSignal),
  [SWEEP]: sweepLaunchRecords,
};

export const ltiCron: CronItem[] = [{ task: SWEEP, match: '*/10 * * * *' }];
