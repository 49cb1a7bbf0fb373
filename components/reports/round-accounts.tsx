'use client';

import { type ReactNode, Suspense } from 'react';
import { lazyPart } from '@/components/games/lazy-part';
import type { GameId } from '@/lib/games/registry';

interface Props {
  title: string;
  rounds: { label: string; state: unknown }[];
}

const ACCOUNTS = lazyPart<Props>(async ({ teacher }) => {
  const { RoundDetails } = (await teacher()).default;
  return ({ title, rounds }) =>
    RoundDetails && (
      <section className="stack">
        <h2>{title}</h2>
        <div className="card">
          {rounds.map(({ label, state }, index) => (
            <details key={label} open={index === 0}>
              <summary>{label}</summary>
              <RoundDetails state={state} />
            </details>
          ))}
        </div>
      </section>
    );
});

/** The game's own account of each round. Not even the title shows for a game that gives none. */
export function RoundAccounts({ game, ...props }: Props & { game: GameId }): ReactNode {
  const Accounts = ACCOUNTS[game];
  return (
    <Suspense>
      <Accounts {...props} />
    </Suspense>
  );
}
