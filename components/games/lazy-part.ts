import { type ComponentType, lazy } from 'react';
import { GAME_IDS, type GameId } from '@/lib/games/registry';
import { GAME_VIEWS } from './registry';

/** The same component of every game, each loaded only when it is first shown. */
export function lazyPart<Props extends object>(
  load: (views: (typeof GAME_VIEWS)[GameId]) => Promise<ComponentType<Props>>,
): Record<GameId, ComponentType<Props>> {
  const parts = GAME_IDS.map((id) => [
    id,
    lazy(async () => ({ default: await load(GAME_VIEWS[id]) })),
  ]);
  return Object.fromEntries(parts) as Record<GameId, ComponentType<Props>>;
}
