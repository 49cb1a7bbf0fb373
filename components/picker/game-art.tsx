import { type ReactNode, Suspense } from 'react';
import { lazyPart } from '@/components/games/lazy-part';
import type { GameId } from '@/lib/games/registry';

const ART = lazyPart(async ({ teacher }) => (await teacher()).default.Art);

export function GameArt({ game }: { game: GameId }): ReactNode {
  const Art = ART[game];
  return (
    <Suspense>
      <Art />
    </Suspense>
  );
}
