import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { pupilName } from '@/components/reports/pupil-name';
import { missesTooMuch, type Reason } from '@/lib/progress/attention';
import { FEWEST_TRIES } from '@/lib/progress/evidence';
import type { PupilProgress } from '@/lib/store/progress/report';
import './progress.css';
import { ReasonText } from './reason-text';

/** One of each kind. The badge gives the accuracy already, so any other reason says more. */
function mostTelling(reasons: Reason[], count: number): Reason[] {
  const isAccuracy = ({ kind }: Reason): number => Number(kind === 'accuracy');
  return reasons
    .filter(({ kind }, index) => kind !== reasons[index - 1]?.kind)
    .sort((first, second) => isAccuracy(first) - isAccuracy(second))
    .slice(0, count);
}

interface Props {
  pathOf: (pupilId: string) => string;
  pupils: PupilProgress[];
  reasonsEach: number;
}

export function NeedsList({ pathOf, pupils, reasonsEach }: Props): ReactNode {
  const t = useTranslations('progress.attention');
  const teach = useTranslations('teach');
  return (
    <ul className="plain-list needs">
      {pupils.map((pupil) => {
        const { reasons, recent } = pupil;
        const tone = missesTooMuch(pupil) ? 'bad' : 'warn';
        return (
          <li key={pupil.id} className={tone}>
            <div className="row">
              <a href={pathOf(pupil.id)}>{pupilName(pupil, teach)}</a>{' '}
              {recent.asked >= FEWEST_TRIES && (
                <span className={`badge ${tone}`}>
                  {t('lately', { share: recent.correct / recent.asked })}
                </span>
              )}
            </div>
            {mostTelling(reasons, reasonsEach).map((reason, index) => (
              <p key={index}>
                <ReasonText reason={reason} />
              </p>
            ))}
          </li>
        );
      })}
    </ul>
  );
}
