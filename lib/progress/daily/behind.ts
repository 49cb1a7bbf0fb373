import { sum } from '../lists';
import { type Attendance, daysDueIn } from './attendance';
import { daysFrom, WEEK } from './calendar';
import { goalMsOn } from './goals';

/** Whether a pupil has done under half of what the last seven days asked. Today can only help. */
export function isBehind(pupil: Attendance): boolean {
  const { today, work } = pupil;
  const first = today - WEEK;
  const done = sum(daysFrom(first, today), (day) =>
    Math.min(1, (work.get(day) ?? 0) / goalMsOn(pupil, day)),
  );
  return done < daysDueIn(pupil, first) / 2;
}
