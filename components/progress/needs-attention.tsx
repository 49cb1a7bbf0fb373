import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Place, progressPath, pupilPath } from '@/components/reports/paths';
import { flagPupils } from '@/lib/progress/attention';
import { FEWEST_TRIES } from '@/lib/progress/evidence';
import type { PupilProgress } from '@/lib/store/progress/report';
import { NeedsList } from './needs-list';

const REASONS_EACH = 2;

/** The handful of pupils who most need help, and why. */
export function NeedsAttention({
  place,
  pupils,
}: {
  place: Place;
  pupils: PupilProgress[];
}): ReactNode {
  const t = useTranslations('progress.attention');
  const { flagged, others } = flagPupils(pupils);
  const pathOf = (pupilId: string): string => pupilPath(place, pupilId);
  const hasAnswers = pupils.some(({ recent }) => recent.asked >= FEWEST_TRIES);
  return (
    <section className="card stack attention" aria-labelledby="attention">
      <h2 id="attention">{t('title')}</h2>
      {flagged.length === 0 ? (
        <p className="muted">{t(hasAnswers ? 'nobody' : 'noAnswers')}</p>
      ) : (
        <NeedsList reasonsEach={REASONS_EACH} pathOf={pathOf} pupils={flagged} />
      )}
      {others > 0 && (
        <p className="pupil-links">
          <a href={`${progressPath(place)}#pupils`}>{t('others', { count: others })}</a>
        </p>
      )}
    </section>
  );
}
