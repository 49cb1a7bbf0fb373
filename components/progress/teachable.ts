import { subDays } from 'date-fns';
import { FEWEST_LESSON_TRIES, LESSON_DAYS } from '@/lib/progress/lesson-groups';
import { minuteOf } from '@/lib/progress/tries';
import type { ProgressReport, PupilProgress } from '@/lib/store/progress/report';

/** The pupils who have answered enough lately to plan a lesson on, and the minute when "lately" began. */
export function teachable({ pupils, scope, asOf }: ProgressReport): [PupilProgress[], number] {
  const since = scope.from ?? subDays(asOf, LESSON_DAYS);
  const present = pupils.filter(
    ({ absence, lastPlayed, recent, mastery }) =>
      !absence &&
      lastPlayed &&
      lastPlayed >= since &&
      recent.asked >= FEWEST_LESSON_TRIES &&
      mastery.facts.length > 0,
  );
  return [present, minuteOf(since)];
}
