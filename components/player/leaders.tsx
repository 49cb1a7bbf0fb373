import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { callApi } from '@/components/ui/api';
import type { Opening } from '@/lib/play/protocol';
import type { Leader } from '@/lib/store/results/leaderboard';
import { usePlayer } from './player-context';

export function Leaders({ opening: { leaderboard, standing } }: { opening: Opening }): ReactNode {
  const t = useTranslations('player');
  const { hideClock } = usePlayer().accommodations;
  const [leaders, setLeaders] = useState<Leader[]>([]);
  useEffect(() => {
    if (leaderboard) callApi<Leader[]>('play/leaders').then(setLeaders, () => undefined);
  }, [leaderboard, standing.roundsFinished]);
  if (leaders.length === 0) return null;
  return (
    <section className="card leaders">
      <h2>{t('leaders.title')}</h2>
      <ol>
        {leaders.map(({ firstName, isYou, bestScore, bestTimeMs }, place) => (
          <li key={place}>
            <span className={isYou ? 'leader you' : 'leader'}>
              <span>{isYou ? t('leaders.you') : (firstName ?? t('leaders.nameless'))}</span>{' '}
              {bestScore ??
                (hideClock ? null : t('standing.seconds', { seconds: (bestTimeMs ?? 0) / 1000 }))}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
