import type { CronItem, TaskList } from 'graphile-worker';
import { log } from '@/lib/base/log';
import { settings } from '@/lib/base/settings';
import { deliverGrade } from '@/lib/lti/grades/deliver';
import { refreshRoster } from '@/lib/lti/roster';
import { DELIVER_GRADE } from '@/lib/store/lti/grade-job';
import type { GradeId } from '@/lib/store/lti/grade-status';
import { REFRESH_ROSTER } from '@/lib/store/lti/roster';
import { sweepLaunchRecords } from '@/lib/store/lti/sweep';

const SWEEP = 'sweep-launch-records';

export const ltiTasks: TaskList = {
  [DELIVER_GRADE]: (payload) => {
    const id = payload as GradeId;
    return deliverGrade(settings(), id, (setback) =>
      log.warn({ activityId: id.activityId, ...setback }, 'A grade was not delivered'),
    );
  },
  [REFRESH_ROSTER]: (payload, { abortSignal }) =>
    refreshRoster(settings(), (payload as { courseId: string }).courseId, abortSignal),
  [SWEEP]: sweepLaunchRecords,
};

export const ltiCron: CronItem[] = [{ task: SWEEP, match: '*/10 * * * *' }];
