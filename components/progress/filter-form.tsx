import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FilterFields } from '@/components/reports/filter-fields';
import type { FilterQuery } from '@/components/reports/paths';
import type { Activity } from '@/lib/store/activities';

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
        <FilterFields query={query} activities={activities} />
        <button className="button small">{t('show')}</button>
        {isFiltered && <a href={path}>{t('clear')}</a>}
        {hasDays && <p className="hint">{t('daysHint')}</p>}
      </form>
    </details>
  );
}
