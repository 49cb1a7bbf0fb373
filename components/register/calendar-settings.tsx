import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { writeDay } from '@/lib/progress/daily/calendar';
import { holidayRuns } from '@/lib/progress/daily/holidays';
import type { CourseCalendar } from '@/lib/store/daily/register';
import { HolidayButton, HolidayButtons } from './holiday-buttons';
import { HolidayForm } from './holiday-form';
import { TimeZoneForm } from './time-zone-form';
import { useDayWords } from './use-day-words';

interface Props {
  calendar: CourseCalendar;
  canEdit: boolean;
}

/** The whole course's holidays and time zone, folded away. */
export function CalendarSettings({ calendar, canEdit }: Props): ReactNode {
  const t = useTranslations('register.holidays');
  const words = useDayWords();
  const { holidays, timeZone, isChosen, version } = calendar;
  const zones = [...new Set([timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();
  const runs = holidayRuns(holidays);
  return (
    <details className="no-print" id="holidays">
      <summary>{t('title')}</summary>
      <div className="card stack">
        <p className="hint">{t('explained')}</p>
        {canEdit && <HolidayForm />}
        {runs.length === 0 && <p>{t('none')}</p>}
        {runs.length > 0 && (
          <HolidayButtons>
            <ul className="plain-list holiday-list" aria-label={t('list')}>
              {runs.map(({ first, last }) => (
                <li key={first} className="row spread">
                  {words('dated', first, last)}
                  {canEdit && (
                    <HolidayButton first={writeDay(first)} last={writeDay(last)} isHoliday={false}>
                      {t('remove')}
                      <span className="visually-hidden"> {words('dated', first, last)}</span>
                    </HolidayButton>
                  )}
                </li>
              ))}
            </ul>
          </HolidayButtons>
        )}
        {canEdit && <TimeZoneForm {...{ timeZone, isChosen, version, zones }} />}
      </div>
    </details>
  );
}
