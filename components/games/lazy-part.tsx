import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import type { GameId } from '@/lib/games/registry';
import { GAME_VIEWS } from './registry';

/** A component that draws the same part of any game, loading a game's code when it is first shown. */
export function lazyPart<Props extends object = object>(
  load: (views: (typeof GAME_VIEWS)[GameId]) => Promise<ComponentType<Props>>,
  fallback?: ReactNode,
): (props: Props & { game: string }) => ReactNode {
  const parts = new Map<string, ComponentType<Props>>();
  for (const [id, views] of Object.entries(GAME_VIEWS)) {
    const Part = lazy(async () => ({ default: await load(views) }));
    parts.set(id, Part);
  }
  return function GamePart(props) {
    const Part = parts.get(props.game);
    return <Suspense fallback={fallback}>{Part && <Part {...props} />}</Suspense>;
  };
}
