/** Four 32-bit words of plain JSON, so that a game's state can carry its own generator. */
export type RandomState = [number, number, number, number];

/** Each word hashes the whole seed from its own start, so a long seed keeps its 128 bits. */
export function seedRandom(seed: string): RandomState {
  const hashFrom = (start: number): number => {
    let hash = start;
    for (let index = 0; index < seed.length; index++) {
      hash = Math.imul(hash ^ seed.charCodeAt(index), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash | 0;
  };
  const state: RandomState = [hashFrom(1), hashFrom(0x2545f491), hashFrom(-7), hashFrom(0x51ed27)];
  for (let warmUp = 0; warmUp < 12; warmUp++) nextWord(state);
  return state;
}

/**
 * One step of the sfc32 generator. It is written out because stored rounds must replay exactly for
 * ever, which no library's upgrades promise. Like every draw below, it advances `state` in place.
 */
function nextWord(state: RandomState): number {
  const [a, b, c, counter] = state;
  const word = (a + b + counter) | 0;
  state[0] = b ^ (b >>> 9);
  state[1] = (c + (c << 3)) | 0;
  state[2] = (((c << 21) | (c >>> 11)) + word) | 0;
  state[3] = (counter + 1) | 0;
  return word >>> 0;
}

const WORD_VALUES = 2 ** 32;

/** Uniform from `min` to `max`, both included. */
export function randomInteger(state: RandomState, min: number, max: number): number {
  const span = max - min + 1;
  const unbiasedLimit = WORD_VALUES - (WORD_VALUES % span);
  let word = nextWord(state);
  while (word >= unbiasedLimit) word = nextWord(state);
  return min + (word % span);
}

/** Uniform from 0 up to, but not including, 1. */
export function randomFraction(state: RandomState): number {
  return nextWord(state) / WORD_VALUES;
}

export function pick<Item>(state: RandomState, items: readonly Item[]): Item {
  if (items.length === 0) throw new RangeError('There is nothing to pick from.');
  return items[randomInteger(state, 0, items.length - 1)] as Item;
}

export function shuffled<Item>(state: RandomState, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomInteger(state, 0, last);
    [result[last], result[other]] = [result[other] as Item, result[last] as Item];
  }
  return result;
}
