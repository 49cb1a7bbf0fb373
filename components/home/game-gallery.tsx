'use client';

import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { GameArt } from '@/components/picker/game-art';
import { GAME_IDS } from '@/lib/games/registry';

export function GameGallery(): ReactNode {
  const t = useTranslations();
  return (
    <ul className="columns home-games">
      {GAME_IDS.map((id) => (
        <li key={id} className="card stack">
          <div className="home-art">
            <GameArt game={id} />
          </div>
          <h2>{t(`${id}.name`)}</h2>
          <p className="muted">{t(`${id}-teacher.blurb`)}</p>
        </li>
      ))}
    </ul>
  );
}
