import { type DaysSoFar, daysSoFar, shareOf } from '@/lib/progress/daily/attendance';
import type { Pupil } from '../reports/pupils';
import { readAttendance, type StoredAttendance } from './attendance';
import { type PupilPlace, readPlaces } from './places';

/** One pupil's line of the register. */
export interface PupilDays extends Pupil, DaysSoFar {
  attendance: StoredAttendance;
  /** Of the goal. It is their grade, where the activity has one and they have begun. */
  share: number | null;
  /** Absent until they are placed. */
  place?: PupilPlace;
}

/** In the order given. The caller has checked access to the pupils. */
export async function readPupilDays<Listed extends Pupil>(
  activityId: string,
  pupils: Listed[],
): Promise<(Listed & PupilDays)[]> {
  const ids = pupils.map(({ id }) => id);
  const keys = ids.map((enrolmentId) => ({ activityId, enrolmentId }));
  const [records, places] = await Promise.all([
    readAttendance(keys, { now: new Date() }),
    readPlaces(activityId, ids),
  ]);
  const byPupil = new Map(records.map((record) => [record.enrolmentId, record]));
  return pupils.flatMap((pupil) => {
    const attendance = byPupil.get(pupil.id);
    // They have just been erased.
    if (!attendance) return [];
    const days = daysSoFar(attendance);
    const share = (attendance.isAway ? attendance.grade : null) ?? shareOf(days);
    return { ...pupil, ...days, attendance, share, place: places.get(pupil.id) };
  });
}
