import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { pupilPath } from '@/components/reports/paths';
import { pupilName } from '@/components/reports/pupil-name';
import { groupBy } from '@/lib/progress/lists';
import type { ClassLadder, PlacedPupil } from '@/lib/store/daily/class-ladder';
import './ladder.css';

function Climber({ courseId, pupil }: { courseId: string; pupil: PlacedPupil }): ReactNode {
  const t = useTranslations('class-ladder');
  const { id, known, total, setAt, isComplete } = pupil;
  return (
    <li>
      <a href={pupilPath({ courseId, query: {} }, id)}>
        {pupilName(pupil, useTranslations('teach'))}
      </a>
      {setAt && <span className="badge warn">{t('chosen')}</span>}
      {isComplete && <span className="badge good">{t('complete')}</span>}
      <span className="hint">{t('known', { known, total })}</span>
    </li>
  );
}

interface Props {
  courseId: string;
  ladder: ClassLadder;
}

export function SuggestedGroups({ courseId, ladder: { pupils, suggested } }: Props): ReactNode {
  const t = useTranslations('class-ladder');
  const tTeach = useTranslations('teach');
  const rungName = useTranslations('ladder.rungs');
  const formatter = useFormatter();
  const placed = new Set(suggested.flat().map(({ id }) => id));
  const waiting = pupils.filter(({ id }) => !placed.has(id));
  return (
    <>
      <div className="ladder-groups">
        {suggested.map((group, index) => (
          <section key={index} className="card">
            <h2>{t('suggested', { number: index + 1, count: group.length })}</h2>
            {[...groupBy(group, ({ rungId }) => rungId)].map(([rungId, climbers]) => (
              <div key={rungId}>
                <h3>{rungName(rungId)}</h3>
                <ul>
                  {climbers.map((pupil) => (
                    <Climber key={pupil.id} courseId={courseId} pupil={pupil} />
                  ))}
                </ul>
              </div>
            ))}
          </section>
        ))}
      </div>
      {waiting.length > 0 && (
        <section className="card">
          <h2>{t('waiting.title', { count: waiting.length })}</h2>
          <p>{formatter.list(waiting.map((pupil) => pupilName(pupil, tTeach)))}</p>
          <p className="hint">{t('waiting.text')}</p>
        </section>
      )}
    </>
  );
}
