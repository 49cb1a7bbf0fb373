import type { CronItem, TaskList } from 'graphile-worker';
import { sweepSignIns } from '@/lib/auth/sessions';
import { log } from '@/lib/base/log';
import { TIDY_UP_TASK } from '@/lib/store/privacy/retention';
import { applyRetention, sweepTrials } from '@/lib/store/privacy/sweep';
import { sweepSets } from '@/lib/store/sets/sweep';

export const privacyTasks: TaskList = {
  async [TIDY_UP_TASK]() {
    await sweepSignIns();
    await sweepTrials();
    const held = await applyRetention();
    if (held)
      log.warn({ due: held.due }, 'Retention is waiting for an admin: see /admin/retention');
    await sweepSets();
  },
};

export const privacyCron: CronItem[] = [
  { task: TIDY_UP_TASK, match: '17 * * * *', options: { jobKey: TIDY_UP_TASK } },
];
