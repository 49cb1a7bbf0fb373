import type { PupilProgress } from '@/lib/store/progress/report';

/** The message of `progress` that stands in for a pupil's last day of play. */
export function notPlayedKey({ absence }: PupilProgress): string {
  return absence?.kind === 'other-days' ? 'pupils.otherDays' : 'pupils.never';
}
