import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';

const PAGE_SIZE = 25;

interface Page<Item> {
  items: Item[];
  /** The index of the first item shown. */
  start: number;
  turnTo(index: number): void;
  pager: ReactNode;
}

/** Only one page is ever drawn, so a list of 5,000 is as quick as a list of 25. */
export function usePage<Item>(all: Item[]): Page<Item> {
  const t = useTranslations('sets.pager');
  const [wanted, turnTo] = useState(0);
  const start = Math.floor(Math.max(0, Math.min(wanted, all.length - 1)) / PAGE_SIZE) * PAGE_SIZE;
  const end = Math.min(start + PAGE_SIZE, all.length);
  const turner = (label: string, index: number): ReactNode => (
    <button
      type="button"
      className="button small"
      data-repeats
      disabled={index < 0 || index >= all.length}
      onClick={() => turnTo(index)}
    >
      {label}
    </button>
  );
  const pager = all.length > PAGE_SIZE && (
    <div className="row" role="group" aria-label={t('label')}>
      {turner(t('previous'), start - 1)}
      <span aria-live="polite">{t('range', { from: start + 1, to: end, total: all.length })}</span>
      {turner(t('next'), end)}
    </div>
  );
  return { items: all.slice(start, end), start, turnTo, pager };
}
