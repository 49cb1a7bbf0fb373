import type { Job, Task, TaskList } from 'graphile-worker';

/** Jobs mostly wait for an LMS, so workers are cheap. */
export const WORKERS = 24;

/** How many jobs of one share may run at once in a process. A job's flags name its shares. */
const LIMITS = {
  /** Each of these two is of one LMS. */
  grades: 6,
  rosters: 3,
  /** Each of these two is of one course. */
  courseGrades: 5,
  regrades: 1,
  /** Scheduled jobs have no flags, and nor have those from a backup. Their task is their share. */
  task: 4,
};
type Kind = keyof typeof LIMITS;

/** SQL for the flag of a share. `id` is SQL too. */
export const shareSql = (kind: Kind, id: string): string => `concat('${kind}:', ${id})`;

function sharesOf({ flags, task_identifier }: Job): string[] {
  return flags ? Object.keys(flags) : [`task:${task_identifier}`];
}

/** Keeps any one LMS or course from taking the workers that others need. */
export class Shares {
  private readonly running = new Map<string, number>();
  private busyWorkers = 0;

  /** The flags of the jobs that must wait. Shares shrink as workers run out, down to one each. */
  full(): string[] {
    const fairShare = (WORKERS - this.busyWorkers) / 3;
    return [...this.running]
      .filter(([share, count]) => count >= Math.min(LIMITS[share.split(':')[0] as Kind], fairShare))
      .map(([share]) => share);
  }

  limit(tasks: TaskList): TaskList {
    const entries = Object.entries(tasks);
    return Object.fromEntries(entries.map(([name, task]) => [name, task && this.limitTask(task)]));
  }

  /** A job with no flags is fetched though its share is full. It goes back in line with them. */
  private limitTask(task: Task): Task {
    return async (payload, helpers) => {
      const { job } = helpers;
      const shares = sharesOf(job);
      if (!job.flags && this.full().some((share) => shares.includes(share))) {
        await helpers.addJob(job.task_identifier, payload, {
          flags: shares,
          jobKey: job.key ?? undefined,
          runAt: job.run_at,
          priority: job.priority,
          maxAttempts: job.max_attempts - job.attempts + 1,
        });
        return;
      }
      this.count(shares, 1);
      try {
        await task(payload, helpers);
      } finally {
        this.count(shares, -1);
      }
    };
  }

  private count(shares: string[], change: number): void {
    this.busyWorkers += change;
    for (const share of shares) {
      const count = (this.running.get(share) ?? 0) + change;
      if (count === 0) this.running.delete(share);
      else this.running.set(share, count);
    }
  }
}
