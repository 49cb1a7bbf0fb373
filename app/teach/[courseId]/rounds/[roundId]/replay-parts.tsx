import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { MOVES_A_PART, type Recording } from '@/lib/store/rounds/replay';

const addressOf = (part: number): string => `?move=${part * MOVES_A_PART}`;

export function ReplayParts({ part, partCount }: Pick<Recording, 'part' | 'partCount'>): ReactNode {
  const t = useTranslations('replay.parts');
  if (partCount === 1) return null;
  return (
    <nav className="row" aria-label={t('title')}>
      {part > 0 && <a href={addressOf(part - 1)}>{t('earlier')}</a>}
      <span>{t('current', { number: part + 1, partCount })}</span>
      {part + 1 < partCount && <a href={addressOf(part + 1)}>{t('later')}</a>}
    </nav>
  );
}
