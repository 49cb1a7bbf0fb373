import type { LiveRound } from '@/lib/store/reports/live';

export const LIVE_STATUSES = ['struggling', 'playing', 'quiet', 'finished'] as const;
export type LiveStatus = (typeof LIVE_STATUSES)[number];

const QUIET_AFTER_SECONDS = 60;
const STRUGGLING = { misses: 3, ofLatest: 5 };

export function liveStatus({ finished, quietSeconds, latestAnswers }: LiveRound): LiveStatus {
  if (finished) return 'finished';
  const misses = latestAnswers.slice(-STRUGGLING.ofLatest).filter(({ correct }) => !correct);
  // A child who stops after a run of misses needs the teacher more, not less.
  if (misses.length >= STRUGGLING.misses) return 'struggling';
  return quietSeconds >= QUIET_AFTER_SECONDS ? 'quiet' : 'playing';
}
