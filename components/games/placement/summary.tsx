import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { isVoid } from '@/lib/games/placement/rules';
import type { PlacementState } from '@/lib/games/placement/state';
import { Trail } from './trail';

/** The same for every pupil who tried, since there is no score. */
export function PlacementSummary({ state }: { state: PlacementState }): ReactNode {
  const t = useTranslations('placement');
  if (isVoid(state)) return <p className="tally">{t('again')}</p>;
  return (
    <div className="stack placement-summary">
      <Trail done={1} />
      <p className="tally">{t('found')}</p>
      <p>{t('fromNowOn')}</p>
    </div>
  );
}
