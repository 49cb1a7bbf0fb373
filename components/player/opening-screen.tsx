import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { GameUi } from '@/components/games/game-ui';
import MyProgress from '@/components/progress/my-progress';
import type { Opening } from '@/lib/progress/play-protocol';
import { Leaders } from './leaders';
import { StandingList } from './standing-list';

interface OpeningScreenProps {
  ui: GameUi;
  token: string;
  opening: Opening;
  /** The buttons that start a round. */
  children: ReactNode;
}

export function OpeningScreen({
  ui: { Art },
  token,
  opening,
  children,
}: OpeningScreenProps): ReactNode {
  const t = useTranslations();
  const [showsProgress, setShowsProgress] = useState(false);
  if (showsProgress) {
    return (
      <main className="stack progress-screen">
        <button className="button" autoFocus onClick={() => setShowsProgress(false)}>
          {t('player.back')}
        </button>

        <MyProgress token={token} />
      </main>
    );
  }
  return (
    <main className="screen">
      <div className="screen-body">
        <div className="screen-art">
          <Art />
        </div>
        <h2>{t(`${opening.game}.name`)}</h2>
        <p className="muted">
          {opening.resumable ? t('player.resumable') : t(`${opening.game}.howTo`)}
        </p>
        {children}
        <StandingList opening={opening} />
        {!opening.graded && <p className="hint">{t('player.notGraded')}</p>}
        {opening.graded && opening.standing.roundsFinished > 0 && (
          <button className="button quiet small" onClick={() => setShowsProgress(true)}>
            {t('player.myProgress')}
          </button>
        )}
      </div>
      <Leaders token={token} opening={opening} />
    </main>
  );
}
