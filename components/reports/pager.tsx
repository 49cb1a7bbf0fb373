import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Listing } from '@/lib/store/reports/listing';

interface Props {
  /** Names the list, to tell one pager from another. */
  label: string;
  listing: Listing<unknown>;
  hrefOf(page: number): string;
}

export function Pager({ label, listing: { page, pages }, hrefOf }: Props): ReactNode {
  const t = useTranslations('reports.pager');
  if (pages === 1) return null;
  const link = (to: number, key: string): ReactNode => (
    <a className="button small" href={hrefOf(to)}>
      {t(key)}
    </a>
  );
  return (
    <nav className="row" aria-label={label}>
      {page > 1 && link(page - 1, 'previous')}
      <span className="hint">{t('where', { page, pages })}</span>
      {page < pages && link(page + 1, 'next')}
    </nav>
  );
}
