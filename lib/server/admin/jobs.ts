import type { CronItem, TaskList } from 'graphile-worker';
import { sweepExpiredSignIns } from '@/lib/store/admin/sessions';
import { applyRetention, sweepTrials, TIDY_UP_TASK } from '@/lib/store/privacy/retention';
import { sweepSets } from '@/lib/store/sets/sweep';

export const privacyTasks: TaskList = {
  async [TIDY_UP_TASK]() {
    await sweepExpiredSignIns();
    await sweepTrials();
    await applyRetention();
    await sweepSets();
  },
};

export const privacyCron: CronItem[] = [
  { task: TIDY_UP_TASK, match: '17 * * * *', options: { jobKey: TIDY_UP_TASK } },
];
