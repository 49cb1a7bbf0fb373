import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { factPath, type Place } from '@/components/reports/paths';
import { type ClassFact, percentQuick, type StateCounts, triedOf } from '@/lib/progress/fact-map';
import type { FactState } from '@/lib/progress/mastery';
import { writeFact } from '@/lib/questions/arithmetic';
import { FactGrids } from './fact-grids';

const LEGEND: [FactState, string][] = [
  ['fluent', '80'],
  ['nearly', '60'],
  ['slow', '20'],
  ['weak', '20!'],
  ['unseen', '·'],
];

/** The cell's number and its shade, which borrows the colours of a single pupil's states. */
function summarise(counts: StateCounts): { text: string; shade: FactState } {
  const percent = percentQuick(counts);
  if (percent === null) return { text: '·', shade: 'unseen' };
  if (counts.weak >= triedOf(counts) / 4) return { text: `${percent}!`, shade: 'weak' };
  return {
    text: String(percent),
    shade: percent >= 75 ? 'fluent' : percent >= 50 ? 'nearly' : 'slow',
  };
}

export function ClassMap({ place, facts }: { place: Place; facts: ClassFact[] }): ReactNode {
  const t = useTranslations('progress.map');
  const skills = useTranslations('skills');

  function cell(fact: ClassFact): ReactNode {
    const { text, shade } = summarise(fact.counts);
    const label = t('classCell', { text, fact: writeFact(fact), ...fact.counts });
    return (
      <a
        className={`fact-cell share ${shade}`}
        href={factPath(place, fact)}
        title={label}
        aria-label={label}
      >
        {text}
      </a>
    );
  }

  return (
    <FactGrids facts={facts} t={skills} cell={cell}>
      <ul className="plain-list fact-legend shares">
        {LEGEND.map(([shade, text]) => (
          <li key={shade}>
            <span className={`fact-cell share ${shade}`} aria-hidden="true">
              {text}
            </span>
            {t(`shades.${shade}`)}
          </li>
        ))}
      </ul>
      <p className="hint">{t('classHint')}</p>
    </FactGrids>
  );
}
