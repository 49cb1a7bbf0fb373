import type { CronItem, TaskList } from 'graphile-worker';
import { deliverGrade } from '@/lib/lti/grades/deliver';
import { refreshRoster } from '@/lib/lti/roster';
import { DELIVER_GRADE, type GradeId } from '@/lib/store/lti/grade-status';
import { REFRESH_ROSTER } from '@/lib/store/lti/roster';
import { sweepLaunchRecords } from '@/lib/store/lti/sweep';
import { settings } from '../settings';

const SWEEP = 'sweep-launch-records';

export const ltiTasks: TaskList = {
  [DELIVER_GRADE]: (payload) => deliverGrade(settings(), payload as GradeId),
  [REFRESH_ROSTER]: (payload) =>
    refreshRoster(settings(), (payload as { courseId: string }).courseId),
  [SWEEP]: sweepLaunchRecords,
};

export const ltiCron: CronItem[] = [{ task: SWEEP, match: '*/10 * * * *' }];
