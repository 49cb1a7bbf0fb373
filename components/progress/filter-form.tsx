import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Activity } from '@/lib/store/activities';
import type { FilterQuery } from './paths';

interface Props {
  query: FilterQuery;
  activities: Activity[];
  /** This page with no filter. */
  path: string;
}

export function FilterForm({ query, activities, path }: Props): ReactNode {
  const t = useTranslations('progress.filter');
  const hasDays = Boolean(query.from ?? query.to);
  const isFiltered = hasDays || Boolean(query.activity);
  return (
    <details className="progress-filter no-print" open={isFiltered}>
      <summary>{t('label')}</summary>
      <form action={path}>
        <label className="field">
          {t('activity')}
          <select name="activity" defaultValue={query.activity}>
            <option value="">{t('allActivities')}</option>
            {activities.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </label>
        {(['from', 'to'] as const).map((end) => (
          <label key={end} className="field">
            {t(end)}
            <input
              type="date"
              name={end}
              defaultValue={query[end]}
              min="2000-01-01"
              max="2999-12-31"
            />
          </label>
        ))}
        <button className="button small">{t('show')}</button>
        {isFiltered && <a href={path}>{t('clear')}</a>}
        {hasDays && <p className="hint">{t('daysHint')}</p>}
      </form>
    </details>
  );
}
