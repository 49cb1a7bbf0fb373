'use client';

import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import { api } from '@/components/launch/teacher-api';
import { useHydrated } from '@/components/ui/use-hydrated';
import { useCalendarChange } from './use-calendar-change';

interface Marking {
  /** As in 2027-01-31. */
  first: string;
  last: string;
  /** What a press makes of those days. */
  isHoliday: boolean;
}

const SayProblem = createContext<((problem: string) => void) | null>(null);

/** Says in one place why a press of a button inside it failed. */
export function HolidayButtons({ children }: { children: ReactNode }): ReactNode {
  const [problem, setProblem] = useState('');
  return (
    <SayProblem value={setProblem}>
      {problem && (
        <p className="notice bad no-print" role="alert">
          {problem}
        </p>
      )}
      {children}
    </SayProblem>
  );
}

interface Props extends Marking {
  className?: string;
  /** Makes it a toggle, which is pressed while its days are a holiday. */
  toggleHint?: string;
  children: ReactNode;
}

/** Each waits only for its own save, so that a run of days can be pressed one after another. */
export function HolidayButton(props: Props): ReactNode {
  const { first, last, isHoliday, className = 'button small', toggleHint, children } = props;
  const { isReady, problem, send } = useCalendarChange();
  const say = useContext(SayProblem);
  useEffect(() => {
    if (!problem) return;
    say?.(problem);
    return () => say?.('');
  }, [problem, say]);
  const json = { first, last, isHoliday };
  return (
    <button
      type="button"
      className={className}
      title={toggleHint}
      aria-pressed={toggleHint ? !isHoliday : undefined}
      disabled={!useHydrated()}
      // Not disabled during a save, which would take the keyboard's place from it.
      aria-disabled={!isReady}
      onClick={() => void send(() => api.calendar.holidays.$post({ json }))}
    >
      {children}
    </button>
  );
}
