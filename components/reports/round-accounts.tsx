'use client';

import { lazyPart } from '@/components/games/lazy-part';

interface Props {
  title: string;
  rounds: { label: string; state: unknown }[];
}

/** The game's own account of each round. Not even the title shows for a game that gives none. */
export const RoundAccounts = lazyPart<Props>(async ({ teacher }) => {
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
