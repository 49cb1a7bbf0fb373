import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Attendance, type DayState, stateOf } from '@/lib/progress/daily/attendance';
import type { Day } from '@/lib/progress/daily/calendar';
import { minutesOn } from '@/lib/progress/daily/minutes';

// Each has a shape of its own, for paper and for those who don't see the colours.
const SHAPES: Record<DayState, ReactNode> = {
  met: (
    <>
      <circle cx="12" cy="12" r="9" fill="currentColor" />
      <path d="M7.5 12.5l3 3 6-7" stroke="var(--surface)" />
    </>
  ),
  part: (
    <>
      <circle cx="12" cy="12" r="9" />
      <path d="M12 3a9 9 0 0 0 0 18z" fill="currentColor" />
    </>
  ),
  none: <path d="M9 12h6" />,
  holiday: (
    <>
      <circle cx="12" cy="12" r="3" />
      <path d="M12 4v1M12 19v1M4 12h1M19 12h1M6.3 6.3L7 7M17 17l.7.7M6.3 17.7L7 17M17 7l.7-.7" />
    </>
  ),
  ahead: null,
};

function Mark({ state }: { state: DayState }): ReactNode {
  return (
    <svg className={`day-mark ${state}`} viewBox="0 0 24 24" aria-hidden="true">
      {SHAPES[state]}
    </svg>
  );
}

export function DayCell({ attendance, day }: { attendance: Attendance; day: Day }): ReactNode {
  const t = useTranslations('register');
  const state = stateOf(attendance, day);
  const name = t(`states.${state}`);
  const minutes = minutesOn(attendance, day);
  const words = attendance.work.has(day) ? t('withMinutes', { name, minutes }) : name;
  return (
    <td className={attendance.holidays.has(day) ? 'day off' : 'day'} title={words}>
      <Mark state={state} />
      <span className="visually-hidden">{words}</span>
    </td>
  );
}

export function MarkKey(): ReactNode {
  const t = useTranslations('register');
  return (
    <ul className="plain-list row hint mark-key" aria-label={t('key')}>
      {(['met', 'part', 'none', 'holiday'] as const).map((state) => (
        <li key={state}>
          <Mark state={state} /> {t(`states.${state}`)}
        </li>
      ))}
    </ul>
  );
}
