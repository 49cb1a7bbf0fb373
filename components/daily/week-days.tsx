import type { ReactNode } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { Icon } from '@/components/ui/icon';
import type { OwnWeek } from '@/lib/store/daily/days';

export function WeekDays({ week: { days, today, daysAWeek } }: { week: OwnWeek }): ReactNode {
  const t = useTranslations('daily.week');
  const locale = useLocale();
  const nameOf = (day: string, weekday: 'narrow' | 'long'): string =>
    new Date(day).toLocaleDateString(locale, { weekday, timeZone: 'UTC' });
  const met = days.filter(({ state }) => state === 'met').length;
  return (
    <div className="week-days">
      <ol className="plain-list" aria-label={t('title')}>
        {days.map(({ day, state }) => (
          <li key={day} className={state} aria-current={day === today ? 'date' : undefined}>
            <span role="img" aria-label={t('day', { day: nameOf(day, 'long'), state })}>
              {state === 'met' ? <Icon name="check" /> : nameOf(day, 'narrow')}
            </span>
          </li>
        ))}
      </ol>
      <p className="hint">{t(met < daysAWeek ? 'soFar' : 'done', { met, daysAWeek })}</p>
    </div>
  );
}
