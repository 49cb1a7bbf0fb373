import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { pupilName } from '@/components/reports/pupil-name';
import type { PupilProgress } from '@/lib/store/progress/report';
import { type Place, pupilPath } from './paths';
import './progress.css';
import { ReasonText } from './reason-text';

const NEEDIEST = 3;
const REASONS_EACH = 2;
const NAMED_ABSENTEES = 5;

interface Props {
  place: Place;
  pupils: PupilProgress[];
}

function PupilLink({ place, pupil }: { place: Place; pupil: PupilProgress }): ReactNode {
  return <a href={pupilPath(place, pupil.id)}>{pupilName(pupil, useTranslations('teach'))}</a>;
}

function Needs({ place, pupils }: Props): ReactNode {
  return (
    <ul className="needs">
      {pupils.map((pupil) => (
        <li key={pupil.id}>
          <strong>
            <PupilLink place={place} pupil={pupil} />
          </strong>
          <div>
            {pupil.reasons.slice(0, REASONS_EACH).map((reason, index) => (
              <p key={index}>
                <ReasonText reason={reason} />
              </p>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

function Absentees({ place, pupils, kind }: Props & { kind: 'not-started' | 'away' }): ReactNode {
  const t = useTranslations('progress.attention');
  const absent = pupils.filter(({ absence }) => absence?.kind === kind);
  if (absent.length === 0) return null;
  const label = t(kind, { count: absent.length });
  const names = absent.map((pupil, index) => (
    <span key={pupil.id}>
      {index > 0 && ', '}
      <PupilLink place={place} pupil={pupil} />
    </span>
  ));
  return absent.length > NAMED_ABSENTEES ? (
    <details className="absentees">
      <summary>{label}</summary>
      {names}
    </details>
  ) : (
    <p className="absentees">
      <strong>{label}</strong> {names}
    </p>
  );
}

/** The three pupils who most need help and why, then who is not playing, then the rest. */
export function NeedsAttention({ place, pupils }: Props): ReactNode {
  const t = useTranslations('progress.attention');
  const needy = pupils
    .filter(({ need }) => need > 0)
    .sort((first, second) => second.need - first.need);
  const hasAnswers = pupils.some(({ recent }) => recent.asked > 0);
  return (
    <section className="card attention" aria-labelledby="attention">
      <h2 id="attention">{t('title')}</h2>
      {needy.length === 0 ? (
        <p className="muted">{t(hasAnswers ? 'nobody' : 'noAnswers')}</p>
      ) : (
        <Needs place={place} pupils={needy.slice(0, NEEDIEST)} />
      )}
      <Absentees place={place} pupils={pupils} kind="not-started" />
      <Absentees place={place} pupils={pupils} kind="away" />
      {needy.length > NEEDIEST && (
        <details>
          <summary>{t('more', { count: needy.length - NEEDIEST })}</summary>
          <Needs place={place} pupils={needy.slice(NEEDIEST)} />
        </details>
      )}
    </section>
  );
}
