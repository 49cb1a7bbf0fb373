import { startOf } from '@/lib/progress/daily/calendar';
import { goalMsOn } from '@/lib/progress/daily/goals';
import type { StoredAttendance } from '@/lib/store/daily/attendance';
import type { Save } from '@/lib/store/rounds/save-batch';

/** What a daily round remembers of its day, so that only the save that meets the goal need regrade. */
export interface DayInPlay {
  /** The work that is still wanted. Infinity where more would change nothing. */
  wantedMs: number;
  endsAt: number;
}

export function dayInPlay(pupil: StoredAttendance): DayInPlay {
  const { today, closesOn, work, timeZone } = pupil;
  const shortMs = goalMsOn(pupil, today) - (work.get(today) ?? 0);
  const isOpen = shortMs > 0 && today <= (closesOn ?? today);
  return { wantedMs: isOpen ? shortMs : Infinity, endsAt: startOf(today + 1, timeZone) };
}

const workIn = ({ replayed }: Save): number =>
  replayed.answers.reduce((sum, { workMs = 0 }) => sum + workMs, 0);

export function dayAfter(day: DayInPlay | undefined, save: Save): DayInPlay | undefined {
  return day && { ...day, wantedMs: day.wantedMs - workIn(save) };
}

export function mayMeetDay(day: DayInPlay | undefined, save: Save): boolean {
  const workMs = workIn(save);
  return workMs > 0 && (!day || workMs >= day.wantedMs || save.playedAt.getTime() >= day.endsAt);
}
