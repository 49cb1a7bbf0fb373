import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { FilterFields } from '@/components/reports/filter-fields';
import type { FilterQuery } from '@/components/reports/paths';
import type { ProgressReport } from '@/lib/store/progress/report';
import { AppliedForm } from './applied-form';
import { ScopeNote } from './scope-note';

interface Props {
  query: FilterQuery;
  report: ProgressReport;
  /** This page with no filter. */
  path: string;
}

export function FilterForm({ query, report, path }: Props): ReactNode {
  const t = useTranslations('progress.filter');
  const hasDays = Boolean(query.from ?? query.to);
  const isFiltered = hasDays || Boolean(query.activity);
  return (
    <>
      <details className="progress-filter no-print" open={isFiltered}>
        <summary>{t('label')}</summary>
        <AppliedForm action={path}>
          <FilterFields query={query} activities={report.activities} />
          <button className="button small">{t('show')}</button>
          {isFiltered && <a href={path}>{t('clear')}</a>}
          {hasDays && <p className="hint">{t('daysHint')}</p>}
        </AppliedForm>
      </details>
      <ScopeNote report={report} className={isFiltered ? '' : 'print-only'} />
    </>
  );
}
