import { PLACEMENT } from '@/lib/progress/daily/games';
import { findSwaps } from '@/lib/progress/swaps';
import type { LiveRound } from '@/lib/store/reports/live';

export const LIVE_STATUSES = ['struggling', 'playing', 'quiet', 'finished'] as const;
export type LiveStatus = (typeof LIVE_STATUSES)[number];

export const TROUBLES = ['misses', 'stopped', 'mostlyWrong', 'swaps'] as const;
type Trouble = (typeof TROUBLES)[number];

const JUST_NOW_SECONDS = 60;
const FEWEST_MISSES = 3;
const LATEST_TRIES = 5;

/** How the round is going, help aside. */
export function roundStatus({ finished, isDayMet, quietSeconds }: LiveRound): LiveStatus {
  if (finished) return 'finished';
  if (quietSeconds < JUST_NOW_SECONDS) return 'playing';
  return isDayMet ? 'finished' : 'quiet';
}

/** Why a pupil needs help. Each reason is given only while it is true. */
export function troubleOf(round: LiveRound): Trouble | null {
  // The placement looks for what a pupil doesn't know.
  if (round.game === PLACEMENT) return null;
  const { asked, rightFirstTry, counts, latestAnswers } = round;
  const status = roundStatus(round);
  const misses = latestAnswers.slice(-LATEST_TRIES).filter(({ correct }) => !correct);
  if (misses.length >= FEWEST_MISSES) {
    // A child who stops after a run of misses needs the teacher more, not less.
    if (status === 'quiet') return 'stopped';
    const isFresh = misses.some(({ secondsAgo }) => secondsAgo < JUST_NOW_SECONDS);
    if (status === 'playing' && isFresh) return 'misses';
  }
  if (findSwaps([counts])) return 'swaps';
  const missed = asked - rightFirstTry;
  return missed >= FEWEST_MISSES && missed > rightFirstTry ? 'mostlyWrong' : null;
}

export function liveStatus(round: LiveRound): LiveStatus {
  return troubleOf(round) ? 'struggling' : roundStatus(round);
}
