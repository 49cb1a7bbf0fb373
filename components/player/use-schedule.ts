import { useEffect, useState } from 'react';
import type { Schedule } from '@/lib/play/protocol';
import { isLocked, isPastDue } from '@/lib/progress/dates';

const TICK_MS = 1000;

/** The server's schedule, brought up to date whenever one of its dates passes on an open page. */
export function useSchedule(loaded: Schedule): [Schedule, (sent: Schedule) => void] {
  const [schedule, setSchedule] = useState(loaded);
  useEffect(() => {
    if (!schedule.dueAt && !schedule.lockAt) return;
    const aheadMs = schedule.now - Date.now();
    // Not one long timer, which would stand still while the tablet sleeps.
    const timer = setInterval(() => {
      const now = Date.now() + aheadMs;
      const hasPassed = [isPastDue, isLocked].some(
        (isPast) => isPast(schedule, now) !== isPast(schedule, schedule.now),
      );
      if (hasPassed) setSchedule({ ...schedule, now });
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [schedule]);
  return [schedule, setSchedule];
}
