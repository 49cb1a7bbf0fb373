import { sum } from './lists';

/** Swaps are looked for in this many of a pupil's latest rounds of the game that counts them. */
export const SWAP_ROUNDS = 6;
export const SWAP_GAME = 'hurkle';

const FEWEST_SWAPS = 2;

export interface Swaps {
  likelySwaps: number;
  ignoredClues: number;
}

/**
 * The evidence that a pupil swaps x and y, from their rounds' counts. A wild guess seldom fits the
 * clues once it is turned round, so it takes most of the guesses that ignored one.
 */
export function findSwaps(rounds: readonly Partial<Swaps>[]): Swaps | null {
  const likelySwaps = sum(rounds, (counts) => counts.likelySwaps ?? 0);
  const ignoredClues = sum(rounds, (counts) => counts.ignoredClues ?? 0);
  const isHabit = likelySwaps >= FEWEST_SWAPS && likelySwaps > ignoredClues / 2;
  return isHabit ? { likelySwaps, ignoredClues } : null;
}
