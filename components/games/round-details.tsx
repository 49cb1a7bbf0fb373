'use client';

import { type ReactNode, Suspense } from 'react';
import type { GameId } from '@/lib/games/registry';
import { lazyPart } from './lazy-part';

const DETAILS = lazyPart<{ state: unknown }>(async ({ teacher }) => {
  const Details = (await teacher()).default.RoundDetails;
  return ({ state }) =>
    Details && (
      <div className="card">
        <Details state={state} />
      </div>
    );
});

/** A game's own account of a round, if it has one. Needs its messages and its teacher's. */
export function RoundDetails({ game, state }: { game: string; state: unknown }): ReactNode {
  const Details = DETAILS[game as GameId];
  return (
    <Suspense>
      <Details state={state} />
    </Suspense>
  );
}
