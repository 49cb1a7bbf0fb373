import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslations } from 'use-intl';
import type { GameUi } from '@/components/games/game-ui';
import RoundGains from '@/components/progress/round-gains';
import { Star } from '@/components/ui/star';
import type { Opening, Standing } from '@/lib/progress/play-protocol';
import { Confetti } from './confetti';
import { useLatest } from './keys';
import { Leaders } from './leaders';
import { usePlayer } from './player-context';
import type { RoundSession, RoundSnapshot } from './round-session';
import { closingTune, NEW_BEST_FANFARE } from './sound';
import { StandingList } from './standing-list';

interface ClosingScreenProps {
  ui: GameUi;
  token: string;
  opening: Opening;
  /** The pupil's standing when this round began. */
  before: Standing;
  session: RoundSession;
  snapshot: RoundSnapshot;
  /** The buttons that start another round. */
  children: ReactNode;
}

/** Finishing always earns one. */
function starsFor(asked: number, rightFirstTry: number): number {
  if (asked > 0 && rightFirstTry === asked) return 3;
  return asked > 0 && rightFirstTry / asked >= 2 / 3 ? 2 : 1;
}

export function ClosingScreen({
  ui,
  token,
  opening,
  before,
  session,
  snapshot,
  children,
}: ClosingScreenProps): ReactNode {
  const t = useTranslations('player.closing');
  const player = usePlayer();
  const { asked, rightFirstTry, score } = ui.rules.outcome(snapshot.state);
  const timeMs = snapshot.elapsedMs;
  const stars = starsFor(asked, rightFirstTry);
  const isNewBest =
    score === null
      ? !player.accommodations.hideClock && timeMs < (before.bestTimeMs ?? 0)
      : score > (before.bestScore ?? 0);

  const heading = useRef<HTMLHeadingElement>(null);
  const celebrate = useLatest(() =>
    player.sound([...closingTune(), ...(isNewBest ? NEW_BEST_FANFARE : [])]),
  );
  useEffect(() => {
    // Not a button, or a key still held from the game would press it.
    heading.current?.focus({ preventScroll: true });
    celebrate.current();
  }, [celebrate]);

  return (
    <main className="screen">
      <div className="screen-body">
        <h2 ref={heading} tabIndex={-1}>
          {isNewBest ? t(score === null ? 'newBestTime' : 'newBestScore') : t(`cheer${stars}`)}
        </h2>
        {asked > 0 && (
          <div className="screen-art stars" role="img" aria-label={t('stars', { stars })}>
            <div>
              {[1, 2, 3].map((star) => (
                <Star key={star} fill={star <= stars ? 'full' : 'empty'} />
              ))}
            </div>
          </div>
        )}
        {ui.Summary ? (
          <ui.Summary state={snapshot.state} />
        ) : (
          <p className="tally">{t('tally', { rightFirstTry, asked })}</p>
        )}
        <StandingList opening={opening} round={{ timeMs, score }} />
        {children}
        {snapshot.standing && opening.graded && (
          <RoundGains token={token} roundId={session.round.id} />
        )}
      </div>
      <Leaders token={token} opening={opening} />
      {(isNewBest || stars > 1) && <Confetti />}
    </main>
  );
}
