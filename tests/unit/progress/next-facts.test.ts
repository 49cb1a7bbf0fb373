import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chooseFacts } from '@/lib/progress/next-facts';
import { fitClassEffects, riskPredictor } from '@/lib/progress/prediction';
import { type FactHistory, factKey, type Try } from '@/lib/progress/tries';
import { describeFact, writeFact } from '@/lib/questions/arithmetic';
import { factsInRange } from '@/lib/questions/deal';
import type { Fact } from '@/lib/questions/question';
import { seedRandom } from '@/lib/questions/random';
import { DEFAULT_SOURCE } from '@/lib/questions/source';
import { span } from '@/lib/questions/span';
import { DAY, historyOf, LIMIT_MS, missed, quick, slow, times } from '../../support/tries';

const RANGE = factsInRange(DEFAULT_SOURCE);
const NO_CLASS = fitClassEffects([]);

const tableOf = (fact: Fact): number => describeFact(fact).row;

const everyFact = (triesOf: (fact: Fact) => Try[]): FactHistory[] =>
  RANGE.map((fact) => historyOf(fact, triesOf(fact))).filter(({ asked }) => asked > 0);

function choose(histories: FactHistory[], day: number, count = 9, range = RANGE): Fact[] {
  const learner = { histories, limitMs: LIMIT_MS, classEffects: NO_CLASS };
  return chooseFacts(range, learner, count, seedRandom('deck'), day * DAY);
}

describe('the prediction', () => {
  const HARD = times(7, 8);
  const risk = (histories: FactHistory[], fact = HARD, effects = NO_CLASS): number =>
    riskPredictor(histories, effects, LIMIT_MS)(fact);
  const others = (tries: Try[]): FactHistory[] =>
    everyFact((fact) => (tableOf(fact) === 4 ? tries : []));

  it('starts from the size of the fact, and knows that some are easy for their size', () => {
    expect(risk([], times(2, 3))).toBeLessThan(risk([], times(4, 6)));
    expect(risk([], times(4, 6))).toBeLessThan(risk([]));
    expect(risk([], times(10, 8))).toBeLessThan(risk([], times(4, 6)));
  });

  it('learns from the pupil’s own tries at the fact', () => {
    const after = (...tries: Try[]): number => risk([historyOf(HARD, tries)]);
    expect(after(quick(0), quick(1))).toBeLessThan(after(missed(0), missed(1)));
    expect(after(quick(0), quick(1))).toBeLessThan(risk([]));
    expect(after(slow(0), slow(1))).toBeGreaterThan(risk([]));
  });

  it('learns the pupil’s level from other facts', () => {
    expect(risk(others([[0, 900, 1, 0]]))).toBeLessThan(risk([]));
    expect(risk(others([slow(0)]))).toBeGreaterThan(risk([]));
  });

  it('learns what classmates find hard, either way round', () => {
    const classmate = [...others([quick(0)]), historyOf(times(2, 3), [slow(0), missed(1)])];
    const effects = fitClassEffects(Array.from({ length: 10 }, () => classmate));
    expect(risk([], times(2, 3), effects)).toBeGreaterThan(risk([], times(3, 2), effects));
    expect(risk([], times(3, 2), effects)).toBeGreaterThan(5 * risk([], times(3, 2)));
  });

  it('fears only misses where there is no time limit', () => {
    const untimed = (tries: Try[]): number =>
      riskPredictor(others(tries), NO_CLASS, Infinity)(HARD);
    expect(untimed([slow(0)])).toBe(untimed([quick(0)]));
    expect(untimed([missed(0)])).toBeGreaterThan(untimed([slow(0)]));
  });
});

describe('an adaptive deck', () => {
  const fluentBut = (isOdd: (fact: Fact) => boolean, tries: Try[]): FactHistory[] =>
    everyFact((fact) => (isOdd(fact) ? tries : [quick(0), quick(1)]));
  const is8x7 = ({ item }: Fact): boolean => item === '8-7';

  it('is full, within the range and free of needless repeats, whatever the history', () => {
    const attempt = fc.tuple(fc.nat(9 * DAY), fc.nat(9000), fc.constantFrom(0, 1), fc.nat(900));
    const tries = fc.array(attempt, { maxLength: 7 });
    const property = fc.property(
      fc.subarray(RANGE, { minLength: 1 }),
      fc.array(tries, { maxLength: RANGE.length, size: 'max' }),
      fc.integer({ min: 1, max: 60 }),
      (range, allTries, count) => {
        const histories = allTries.map((own, index) =>
          historyOf(
            RANGE[index]!,
            own.toSorted(([first], [second]) => first - second),
          ),
        );
        const deck = choose(histories, 9, count, range).map(factKey);
        expect(deck).toHaveLength(count);
        expect(range.map(factKey)).toEqual(expect.arrayContaining([...new Set(deck)]));
        // Only the limit on new facts may force a repeat, and no fact that was right at first is new.
        const begunWell = histories.filter(({ tries }) => tries[0]?.[2] === 1).map(factKey);
        const notNew = range.filter((fact) => begunWell.includes(factKey(fact))).length;
        const fewest = Math.min(9, count, range.length, Math.max(4, notNew));
        expect(new Set(deck.slice(0, 9)).size).toBeGreaterThanOrEqual(fewest);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('mixes a few weak facts among known ones', () => {
    const deck = choose(
      fluentBut((fact) => tableOf(fact) >= 7, [missed(1)]),
      2,
    );
    expect(deck.filter((fact) => tableOf(fact) >= 7)).toHaveLength(4);
  });

  it('brings a miss back in the next round, ahead of older ones', () => {
    const histories = everyFact((fact) => [is8x7(fact) ? missed(5) : missed(0)]);
    expect(choose(histories, 5.01).map(writeFact)).toContain('8 × 7');
  });

  it('brings a mended miss back on a later day', () => {
    const histories = fluentBut(is8x7, [missed(2), quick(2.01)]);
    expect(choose(histories, 2.02).map(writeFact)).not.toContain('8 × 7');
    expect(choose(histories, 3).map(writeFact)).toContain('8 × 7');
  });

  it('keeps a fact that has been missed three times today, and brings it back tomorrow', () => {
    const histories = fluentBut(is8x7, [missed(2), missed(2.01), missed(2.02)]);
    expect(choose(histories, 2.03).filter(is8x7)).toHaveLength(1);
    expect(choose(histories, 3).map(writeFact)).toContain('8 × 7');
  });

  it('comes back to a weak fact within one long round', () => {
    const deck = choose(fluentBut(is8x7, [missed(1)]), 2, 27);
    expect(deck.filter(is8x7)).toHaveLength(3);
  });

  it('revisits the fluent fact that has waited longest', () => {
    const histories = everyFact((fact) => [quick(0), quick(1), quick(is8x7(fact) ? 2 : 40)]);
    expect(choose(histories, 41).map(writeFact)).toContain('8 × 7');
  });

  it('gives a flawless newcomer few ones and tens, and a new fact at every turn', () => {
    const range = factsInRange({ ...DEFAULT_SOURCE, tables: span(2, 12), max: 12 });
    const histories: FactHistory[] = [];
    for (let round = 0; round < 3; round++) {
      histories.push(...choose(histories, 0, 9, range).map((fact) => historyOf(fact, [quick(0)])));
    }
    expect(new Set(histories.map(factKey)).size).toBe(27);
    expect(histories.filter(({ item }) => /\b10?\b/.test(item)).length).toBeLessThanOrEqual(3);
  });

  it('starts the day with yesterday’s misses, even one that was mended since', () => {
    const histories = fluentBut(is8x7, [missed(2), quick(2.01), quick(2.02)]);
    expect(writeFact(choose(histories, 3)[0]!)).toBe('8 × 7');
  });

  it('finds room for an old miss, however many newer ones there are', () => {
    const histories = everyFact((fact) => [quick(0), missed(is8x7(fact) ? 1 : 19)]);
    expect(choose(histories, 20).map(writeFact)).toContain('8 × 7');
  });
});
