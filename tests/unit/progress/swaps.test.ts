import { expect, it } from 'vitest';
import { halvingMove } from '@/lib/games/hurkle/bot';
import type { Point } from '@/lib/games/hurkle/field';
import { hurkle } from '@/lib/games/hurkle/game';
import { findSwaps } from '@/lib/progress/swaps';
import { randomInteger, type RandomState, seedRandom } from '@/lib/questions/random';

const PUPILS = 400;

type Slip = (meant: Point, random: RandomState) => Point;

/** The share who are named after one round, of pupils who make this slip in so many guesses of ten. */
function shareNamed(slip: Slip, inTen: number): number {
  const random = seedRandom('swaps');
  const named = Array.from({ length: PUPILS }, (_, pupil) => {
    let state = hurkle.start(hurkle.settingsSchema.parse({}), `pupil ${pupil}`, []);
    while (!hurkle.outcome(state).finished) {
      const meant = halvingMove(state);
      const slips = meant.type === 'guess' && randomInteger(random, 1, 10) <= inTen;
      const move = slips ? { ...meant, ...slip(meant, random) } : meant;
      state = hurkle.step(state, { ...move, at: 0 }).state;
    }
    return findSwaps([hurkle.outcome(state).counts]);
  });
  return named.filter(Boolean).length / PUPILS;
}

it.each([5, 10])('names most pupils who swap x and y in %i guesses of ten', (inTen) => {
  expect(shareNamed(({ x, y }) => ({ x: y, y: x }), inTen)).toBeGreaterThan(0.8);
});

it.each([2, 5, 10])('names under 1 in 20 who go wild in %i guesses of ten', (inTen) => {
  const wild: Slip = (_, random) => ({
    x: randomInteger(random, 0, 9),
    y: randomInteger(random, 0, 9),
  });
  expect(shareNamed(wild, inTen)).toBeLessThan(0.05);
});
