import type { Answerer } from '@/lib/practice-lms/made-up/play-out';
import { pick, randomInteger, type RandomState } from '@/lib/questions/random';
import { expectedNumber } from '@/lib/questions/skills/operations/sum';

// Made-up children, by how much work they do.

export const typing = (typed: number, firstKeyMs: number) => ({
  typed: String(typed),
  firstKeyMs,
  lastKeyMs: firstKeyMs + 150,
});

export const fluent: Answerer = (question) => typing(expectedNumber(question), 700);

/** Thinks, and is near the mark twice over, at every question. */
export const struggler =
  (random: RandomState): Answerer =>
  (question, tryNumber) =>
    typing(
      expectedNumber(question) + (tryNumber > 2 ? 0 : pick(random, [1, 2])),
      randomInteger(random, 1200, 9000),
    );

/** Hits as many keys as it takes, and gives the answer once it has been shown. */
export function masher(random: RandomState): Answerer {
  let misses = 0;
  return (question) => {
    const expected = expectedNumber(question);
    const guess = randomInteger(random, 0, 10 ** String(expected).length - 1);
    const typed = misses === 2 ? expected : guess;
    misses = typed === expected ? 0 : misses + 1;
    return typing(typed, randomInteger(random, 150, 750));
  };
}
