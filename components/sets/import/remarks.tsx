import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Remark } from '@/lib/import/types';
import { usePage } from '../pager';

const SHOWN_AT_ONCE = 3;

/** The questions that were left out, the notes on those that were read, or the headings. */
export function Remarks({
  kind,
  remarks,
}: {
  kind: 'skipped' | 'notes' | 'headings';
  remarks: Remark<string>[];
}): ReactNode {
  const t = useTranslations('import');
  const page = usePage(remarks);
  if (remarks.length === 0) return null;
  const group = kind === 'skipped' ? 'reasons' : 'caveats';
  return (
    <details
      className={`notice set-remarks ${kind === 'skipped' ? 'warn' : ''}`}
      open={remarks.length <= SHOWN_AT_ONCE}
    >
      <summary>{t(`${kind}`, { count: remarks.length })}</summary>
      <ul>
        {page.items.map(({ place: { part, last = 0, ...place }, code, detail, excerpt }, index) => (
          <li key={index}>
            <strong>
              {[part, t('place', place)].filter(Boolean).join(', ')}
              {last > place.number && `–${last}`}
            </strong>{' '}
            {excerpt && <q dir="auto">{excerpt}</q>}{' '}
            {kind !== 'headings' && t(`${group}.${code}`, { detail })}
          </li>
        ))}
      </ul>
      {page.pager}
    </details>
  );
}
