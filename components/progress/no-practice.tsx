import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import type { PupilProgress } from '@/lib/store/progress/report';

/** Shown only if none of these pupils played on the chosen days. */
export function NoPractice({ pupils }: { pupils: PupilProgress[] }): ReactNode {
  const t = useTranslations('progress');
  if (pupils.some(({ lastPlayed }) => lastPlayed)) return null;
  return pupils.some(({ absence }) => absence?.kind === 'other-days') ? (
    <p className="notice">{t('emptyDays')}</p>
  ) : (
    <EmptyState title={t('empty')}>{t('emptyHint')}</EmptyState>
  );
}
