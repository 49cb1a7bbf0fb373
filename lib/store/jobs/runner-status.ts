import { processWide } from '@/lib/base/process-wide';

/** Whether this process runs jobs. The supervisor writes it, for the metrics and the admin pages. */
export const runnerStatus = processWide('job runner', (): { downSince: Date | null } => ({
  downSince: null,
}));
