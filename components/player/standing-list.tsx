import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Opening } from '@/lib/progress/play-protocol';
import { usePlayer } from './player-context';

/** The pupil's own figures, each shown once there is one. `round` adds those of a round just played. */
export function StandingList({
  opening,
  round,
}: {
  opening: Opening;
  round?: { timeMs: number; score: number | null };
}): ReactNode {
  const t = useTranslations('player.standing');
  const { hideClock } = usePlayer().accommodations;
  const { standing, requiredRounds, carried } = opening;
  // Where games add up to a goal, a game is not one of the required rounds.
  const showsRounds =
    carried === 0 && requiredRounds > 1 && standing.roundsFinished < requiredRounds;
  const seconds = (ms: number | null | undefined): string | null =>
    typeof ms === 'number' && !hideClock ? t('seconds', { seconds: ms / 1000 }) : null;
  const figures = Object.entries({
    time: round?.score === null ? seconds(round.timeMs) : null,
    score: round?.score ?? null,
    bestTime: seconds(standing.bestTimeMs),
    bestScore: standing.bestScore,
    rounds: showsRounds
      ? t('roundsOf', { done: standing.roundsFinished, required: requiredRounds })
      : null,
    grade: standing.grade === null ? null : t('percent', { share: standing.grade }),
  }).filter(([, value]) => value !== null);
  if (figures.length === 0) return null;
  return (
    <dl className="standing">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{t(name)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
