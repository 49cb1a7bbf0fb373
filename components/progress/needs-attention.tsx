import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Place, pupilPath } from '@/components/reports/paths';
import { pupilName } from '@/components/reports/pupil-name';
import { type Absence, neediestFirst } from '@/lib/progress/attention';
import type { PupilProgress } from '@/lib/store/progress/report';
import { NEEDIEST, NeedsList } from './needs-list';

const REASONS_EACH = 2;
const NAMED_ABSENTEES = 5;

interface Props {
  place: Place;
  pupils: PupilProgress[];
}

function Absentees({ place, pupils, kind }: Props & { kind: Absence['kind'] }): ReactNode {
  const t = useTranslations('progress.attention');
  const teach = useTranslations('teach');
  const absent = pupils.filter(({ absence }) => absence?.kind === kind);
  if (absent.length === 0) return null;
  const label = t(kind, { count: absent.length });
  const names = absent.map((pupil, index) => (
    <span key={pupil.id}>
      {index > 0 && ', '}
      <a href={pupilPath(place, pupil.id)}>{pupilName(pupil, teach)}</a>
    </span>
  ));
  return absent.length > NAMED_ABSENTEES ? (
    <details className="absentees">
      <summary>{label}</summary>
      {names}
    </details>
  ) : (
    <p className="absentees">
      <b>{label}</b> {names}
    </p>
  );
}

/** The three pupils who most need help and why, then who is not playing, then the rest. */
export function NeedsAttention({ place, pupils }: Props): ReactNode {
  const t = useTranslations('progress.attention');
  const needy = neediestFirst(pupils);
  const pathOf = (pupilId: string): string => pupilPath(place, pupilId);
  const hasAnswers = pupils.some(({ recent }) => recent.asked > 0);
  return (
    <section className="card stack attention" aria-labelledby="attention">
      <h2 id="attention">{t('title')}</h2>
      {needy.length === 0 ? (
        <p className="muted">{t(hasAnswers ? 'nobody' : 'noAnswers')}</p>
      ) : (
        <NeedsList reasonsEach={REASONS_EACH} pathOf={pathOf} pupils={needy.slice(0, NEEDIEST)} />
      )}
      <Absentees place={place} pupils={pupils} kind="not-started" />
      <Absentees place={place} pupils={pupils} kind="other-days" />
      <Absentees place={place} pupils={pupils} kind="away" />
      {needy.length > NEEDIEST && (
        <details>
          <summary>{t('more', { count: needy.length - NEEDIEST })}</summary>
          <NeedsList reasonsEach={REASONS_EACH} pathOf={pathOf} pupils={needy.slice(NEEDIEST)} />
        </details>
      )}
    </section>
  );
}
