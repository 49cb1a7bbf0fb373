'use client';

import { type ReactNode, Suspense } from 'react';
import { useTranslations } from 'use-intl';
import { lazyPart } from '@/components/games/lazy-part';
import { GAME_IDS } from '@/lib/games/registry';

const ART = lazyPart(async ({ teacher }) => (await teacher()).default.Art);

export function GameGallery(): ReactNode {
  const t = useTranslations();
  return (
    <ul className="columns home-games">
      {GAME_IDS.map((id) => {
        const Art = ART[id];
        return (
          <li key={id} className="card stack">
            <div className="home-art">
              <Suspense>
                <Art />
              </Suspense>
            </div>
            <h2>{t(`${id}.name`)}</h2>
            <p className="muted">{t(`${id}-teacher.blurb`)}</p>
          </li>
        );
      })}
    </ul>
  );
}
