'use client';

import { lazyPart } from './lazy-part';

/** A game's own account of a round, if it has one. Needs its messages and its teacher's. */
export const RoundDetails = lazyPart<{ state: unknown }>(async ({ teacher }) => {
  const Details = (await teacher()).default.RoundDetails;
  return ({ state }) =>
    Details && (
      <div className="card">
        <Details state={state} />
      </div>
    );
});
