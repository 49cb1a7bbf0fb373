import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Trail } from './trail';

/** The same for every pupil, since there is no score. */
export function PlacementSummary(): ReactNode {
  const t = useTranslations('placement');
  return (
    <div className="stack placement-summary">
      <Trail done={1} />
      <p className="tally">{t('found')}</p>
      <p>{t('fromNowOn')}</p>
    </div>
  );
}
