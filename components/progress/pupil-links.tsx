import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Place, pupilPath } from '@/components/reports/paths';
import { pupilName } from '@/components/reports/pupil-name';
import type { Pupil } from '@/lib/store/reports/pupils';
import './progress.css';

const MOST_IN_A_LINE = 6;

interface Props {
  place: Place;
  pupils: Pupil[];
  /** What is said of them. */
  lead: string;
  /** Follows their names. */
  children?: ReactNode;
}

/** A few words and the pupils whom they are about. A crowd is folded away. */
export function PupilLinks({ place, pupils, lead, children }: Props): ReactNode {
  const t = useTranslations('week');
  const teach = useTranslations('teach');
  const format = useFormatter();
  if (pupils.length === 0) return null;
  const names = format.list(
    pupils.map((pupil) => (
      <a key={pupil.id} href={pupilPath(place, pupil.id)}>
        {pupilName(pupil, teach)}
      </a>
    )),
  );
  return pupils.length > MOST_IN_A_LINE ? (
    <div className="pupil-links">
      <details>
        <summary>{lead}</summary> {names}
      </details>
      {children}
    </div>
  ) : (
    <p className="pupil-links">
      <b>{t('beforeNames', { lead })}</b> {names}. {children}
    </p>
  );
}
