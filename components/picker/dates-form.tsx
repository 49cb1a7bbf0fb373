import type { ReactNode } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { useHydrated } from '@/components/ui/use-hydrated';
import type { Dates } from '@/lib/progress/dates';
import { momentSchema } from '@/lib/progress/dates-schema';
import { MomentField } from './moment-field';
import './dates-form.css';

const NAMES = ['dueAt', 'lockAt'] as const;

interface DatesFormProps {
  value: Dates;
  lmsKeepsDates?: boolean;
  onChange(value: Dates): void;
}

export function DatesForm({ value, lmsKeepsDates, onChange }: DatesFormProps): ReactNode {
  const t = useTranslations('picker.dates');
  const locale = useLocale();
  // Only the browser knows the teacher's time zone.
  const isEditable = useHydrated() && !lmsKeepsDates;
  const calendar = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });
  const chosen = NAMES.flatMap((name) => {
    const { data: moment } = momentSchema.safeParse(value[name]);
    return moment ? t(`${name}.chosen`, { when: calendar.format(new Date(moment)) }) : [];
  });
  return (
    <details className="card">
      <summary>
        {t('title')}{' '}
        <span className="hint">
          {lmsKeepsDates && t('inLms')}
          {isEditable && (chosen.join(' · ') || t('none'))}
        </span>
      </summary>
      {lmsKeepsDates && <p>{t('inLmsHint')}</p>}
      {isEditable && (
        <div className="stack">
          <div className="row fields">
            {NAMES.map((name) => (
              <MomentField
                key={name}
                name={name}
                value={value[name]}
                onChange={(moment) => onChange({ ...value, [name]: moment })}
              />
            ))}
          </div>
          <p className="hint">
            {t('timeZone', { zone: calendar.resolvedOptions().timeZone.replaceAll('_', ' ') })}
          </p>
        </div>
      )}
    </details>
  );
}
