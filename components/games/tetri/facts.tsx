import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { TetriState } from '@/lib/games/tetri/state';
import './facts.css';

type FactName = 'score' | 'level' | 'linesToGo' | 'lines' | 'asked';

export function Facts({ state, names }: { state: TetriState; names: FactName[] }): ReactNode {
  const t = useTranslations('tetri.facts');
  const shown = names.filter((name) => name !== 'asked' || state.settings.questionEvery !== null);
  return (
    <dl className="tetri-facts">
      {shown.map((name) => (
        <div key={name}>
          <dt>{t(name)}</dt>
          <dd>{name === 'asked' ? state.quiz.asked : state[name]}</dd>
        </div>
      ))}
    </dl>
  );
}
