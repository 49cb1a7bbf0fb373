'use client';

import { createContext, type ReactNode, useContext } from 'react';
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

const Marker = createContext<((marking: Marking) => void) | null>(null);

/** Lets the buttons inside it take turns, and says in one place why a press failed. */
export function HolidayButtons({ children }: { children: ReactNode }): ReactNode {
  const { isReady, problem, send } = useCalendarChange();
  const mark = (json: Marking): void => void send(() => api.calendar.holidays.$post({ json }));
  return (
    <Marker value={isReady ? mark : null}>
      {problem && (
        <p className="notice bad no-print" role="alert">
          {problem}
        </p>
      )}
      {children}
    </Marker>
  );
}

interface Props extends Marking {
  className?: string;
  /** Makes it a toggle, which is pressed while its days are a holiday. */
  toggleHint?: string;
  children: ReactNode;
}

export function HolidayButton(props: Props): ReactNode {
  const { first, last, isHoliday, className = 'button small', toggleHint, children } = props;
  const mark = useContext(Marker);
  return (
    <button
      type="button"
      className={className}
      title={toggleHint}
      aria-pressed={toggleHint ? !isHoliday : undefined}
      disabled={!useHydrated()}
      // Not disabled during a save, which would take the keyboard's place from it.
      aria-disabled={!mark}
      onClick={() => mark?.({ first, last, isHoliday })}
    >
      {children}
    </button>
  );
}
