import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { DailyGame } from '@/lib/progress/daily/games';
import { OFFERS } from './games';

interface GameCardsProps {
  games: readonly DailyGame[];
  value: DailyGame;
  onChange(game: DailyGame): void;
}

export function GameCards({ games, value, onChange }: GameCardsProps): ReactNode {
  const t = useTranslations();
  return (
    <fieldset className="daily-games">
      <legend className="visually-hidden">{t('daily.choose')}</legend>
      {games.map((game) => {
        const { Art } = OFFERS[game];
        return (
          <label key={game} className={game === value ? 'chosen' : undefined}>
            <Art />
            <span>
              <input
                type="radio"
                name="game"
                checked={game === value}
                onChange={() => onChange(game)}
              />
              {t(`${game}.name`)}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
