import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

interface Props {
  /** Names the list, to tell one pager from another. */
  label: string;
  page: number;
  perPage: number;
  total: number;
  hrefOf(page: number): string;
}

export function Pager({ label, page, perPage, total, hrefOf }: Props): ReactNode {
  const t = useTranslations('reports.pager');
  const pages = Math.ceil(total / perPage);
  if (pages <= 1 && page === 1) return null;
  const link = (to: number, key: string): ReactNode => (
    <a className="button small" href={hrefOf(to)}>
      {t(key)}
    </a>
  );
  return (
    <nav className="row" aria-label={label}>
      {page > pages && link(1, 'first')}
      {page > 1 && page <= pages && link(page - 1, 'previous')}
      {page <= pages && <span className="hint">{t('where', { page, pages })}</span>}
      {page < pages && link(page + 1, 'next')}
    </nav>
  );
}
