import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { planRound } from '@/lib/progress/ladder/daily-round';
import { ORDERS, YEARS } from '@/lib/progress/ladder/orders';
import { firstPlace, HELD_SITTINGS, knowledgeOf, type Place } from '@/lib/progress/ladder/place';
import { factsOf, rungsOf, rungsOfYear, rungsUpToYear } from '@/lib/progress/ladder/rungs';
import { type FactHistory, factKey, type Try } from '@/lib/progress/tries';
import { describeFact, writeFact } from '@/lib/questions/arithmetic';
import type { Fact } from '@/lib/questions/question';
import { randomFraction, seedRandom } from '@/lib/questions/random';
import { span } from '@/lib/questions/span';
import messages from '@/messages/en/ladder.json';
import { DAY, historyOf, LIMIT_MS, missed, quick, slow, times } from '../../support/tries';

const LADDER = rungsOf('england');
const indexOf = (rungId: string): number => LADDER.findIndex(({ id }) => id === rungId);
const below = (rungId: string): Fact[] => factsOf(LADDER.slice(0, indexOf(rungId)));
const keysOn = (rungId: string): string[] => LADDER[indexOf(rungId)]!.facts.map(factKey);
const held = (rungId: string): Place => ({ rungId, hold: { sittings: 0, lastAt: null } });

type Answering = (day: number, fact: Fact) => Try;

/** A pupil on England's ladder, who is taken to know everything below their rung. */
class Climbing {
  histories: FactHistory[] = [];
  limitMs = LIMIT_MS;
  place: Place;

  constructor(
    rungId: string,
    readonly inferred = below(rungId),
  ) {
    this.place = { rungId, hold: null };
  }

  /** Gives every fact asked that day, in order. */
  play(day: number, answer: Answering, counts = [12, 12, 12, 12]): Fact[] {
    return counts.flatMap((count, round) => {
      const random = seedRandom(`${day} ${round}`);
      const { place, facts } = planRound(LADDER, this.place, this, {
        count,
        random,
        now: day * DAY,
      });
      expect(facts).toHaveLength(count);
      this.place = place;
      for (const fact of facts) {
        const at = this.histories.findIndex((history) => factKey(history) === factKey(fact));
        const tries = [...(this.histories[at]?.tries ?? []), answer(day, fact)];
        this.histories[at === -1 ? this.histories.length : at] = historyOf(fact, tries);
      }
      return facts;
    });
  }
}

describe.each(ORDERS)('the ladder for %s', (order) => {
  const ladder = rungsOf(order);

  it('runs from adding to dividing by 12, through every fact of the tables', () => {
    expect([ladder[0]!.id, ladder.at(-1)!.id]).toEqual(['add-within-5', 'divide-12']);
    const count = (skill: string) => factsOf(ladder).filter((fact) => fact.skill === skill).length;
    expect(['add', 'subtract', 'multiply', 'divide'].map(count)).toEqual([81, 81, 121, 121]);
  });

  it('names each rung once, and gives each a few weeks of new facts at most', () => {
    expect(ladder.map(({ id }) => id).sort()).toEqual(Object.keys(messages.rungs).sort());
    const brought = ladder.map(
      (_, at) => factsOf(ladder.slice(0, at + 1)).length - factsOf(ladder.slice(0, at)).length,
    );
    expect(Math.min(...brought)).toBeGreaterThan(0);
    expect(Math.max(...brought)).toBeLessThanOrEqual(36);
  });

  it('gives every year some rungs, and the last year them all', () => {
    for (const year of YEARS[order]) expect(rungsOfYear(order, year)).not.toEqual([]);
    expect(rungsUpToYear(order, YEARS[order].at(-1)!)).toEqual(ladder);
  });
});

describe('the first rung', () => {
  const first = (inferred: Fact[], histories: FactHistory[] = []): string =>
    firstPlace(
      LADDER,
      rungsOfYear('england', 3),
      knowledgeOf({ inferred, histories, limitMs: LIMIT_MS }),
    ).rungId;

  it('is the year’s first where nothing is known either way', () => {
    expect(first([])).toBe('multiply-3');
  });

  it('is the lowest that is not mostly known, whatever one slip says', () => {
    expect(first(below('multiply-6'), [historyOf(times(2, 5), [missed(0)])])).toBe('multiply-6');
    expect(first(below('multiply-5'), [historyOf(times(7, 5), [missed(0)])])).toBe('multiply-5');
  });

  it('is the top for a pupil who knows it all', () => {
    expect(first(factsOf(LADDER))).toBe('divide-12');
  });
});

describe('a day’s rounds', () => {
  it('hold at most four facts that the pupil cannot answer yet, in any games', () => {
    const decks = fc.array(fc.constantFrom(9, 12, 40), { minLength: 1, maxLength: 4 });
    const rungs = fc.constantFrom('add-within-5', 'multiply-2', 'multiply-4');
    const property = fc.property(rungs, decks, fc.nat(9), (rungId, counts, tenths) => {
      const pupil = new Climbing(rungId);
      const random = seedRandom(`${tenths}`);
      const familyOf = (fact: Fact): string => fact.skill + describeFact(fact).family;
      const known = new Set(pupil.inferred.map(familyOf));
      for (const fact of factsOf(LADDER)) {
        if (randomFraction(random) < tenths / 20) known.add(familyOf(fact));
      }
      const isKnown = (fact: Fact): boolean => known.has(familyOf(fact));
      for (const day of span(0, 3)) {
        const asked = pupil.play(
          day,
          (_, fact) => (isKnown(fact) ? quick(day) : missed(day)),
          counts,
        );
        const unknown = asked.filter((fact) => !isKnown(fact));
        expect(new Set(unknown.map(factKey)).size).toBeLessThanOrEqual(4);
        for (const fact of unknown) known.add(familyOf(fact));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  it('set new facts among known ones, with no question twice in a maze', () => {
    const deck = new Climbing('multiply-3').play(0, quick, [12]).map(factKey);
    const known = below('multiply-3').map(factKey);
    expect(deck.filter((key) => !known.includes(key))).toHaveLength(4);
    expect(new Set(deck).size).toBe(12);
  });

  it('begin with a fact that is always missed, and go on up the ladder all the same', () => {
    const pupil = new Climbing('multiply-8');
    const answer: Answering = (day, fact) =>
      writeFact(fact) === '7 × 8' ? missed(day) : quick(day);
    const days = span(0, 7).map((day) => pupil.play(day, answer).map(writeFact));
    expect(days.slice(1).map(([first]) => first)).toEqual(Array(7).fill('7 × 8'));
    expect(pupil.place.rungId).toBe('divide-12');
  });

  it('leave a placement’s hardest misses until the pupil gets there', () => {
    const pupil = new Climbing('add-within-10');
    pupil.histories = [historyOf(times(7, 8), [missed(0)])];
    expect(pupil.play(1, slow).map(writeFact)).not.toContain('7 × 8');
  });

  it('check every inferred fact in time, and teach one that was inferred wrongly', () => {
    const pupil = new Climbing('multiply-3');
    const answer: Answering = (day, fact) =>
      writeFact(fact) === '9 × 5' ? missed(day) : quick(day);
    const days = span(0, 29).map((day) => pupil.play(day, answer).map(writeFact));
    const found = days.findIndex((asked) => asked.includes('9 × 5'));
    expect(days[found + 1]![0]).toBe('9 × 5');
    expect(days.flat()).toEqual(expect.arrayContaining(pupil.inferred.map(writeFact)));
  });

  it('keep everything fresh at the top, and favour the hard facts', () => {
    const pupil = new Climbing('divide-12');
    const asked = span(0, 59).flatMap((day) => pupil.play(day * 2, quick));
    const later = asked.slice(asked.length / 4).map(writeFact);
    expect(new Set(later).size).toBe(factsOf(LADDER).length);
    const count = (name: string): number => later.filter((each) => each === name).length;
    expect(count('7 × 8')).toBeGreaterThanOrEqual(2 * count('2 × 10'));
  });
});

describe('a pupil’s place', () => {
  it('rises for a child who is always right and never quick', () => {
    const pupil = new Climbing('add-within-5');
    for (const day of span(0, 11)) pupil.play(day, slow);
    expect(indexOf(pupil.place.rungId)).toBeGreaterThanOrEqual(2);
  });

  it('is untouched by a day of mashed keys, as is the next day’s deck', () => {
    const [masher, absentee] = [new Climbing('multiply-3'), new Climbing('multiply-3')];
    for (const pupil of [masher, absentee]) pupil.play(0, quick, [12, 12]);
    masher.play(1, (day) => [day * DAY, 300, 0, 0], Array(8).fill(12));
    expect(masher.play(2, quick)).toEqual(absentee.play(2, quick));
    expect(masher.place).toEqual(absentee.place);
  });

  it('survives a day of nothing but misses and a month away', () => {
    const pupil = new Climbing('multiply-3');
    for (const day of [0, 1]) pupil.play(day, quick, [12, 12]);
    const before = pupil.place.rungId;
    pupil.play(2, missed, Array(8).fill(12));
    pupil.play(32, quick, [12]);
    expect(indexOf(pupil.place.rungId)).toBeGreaterThanOrEqual(indexOf(before));
    const stayed = pupil.place.rungId;
    for (const day of span(33, 38)) pupil.play(day, quick);
    expect(indexOf(pupil.place.rungId)).toBeGreaterThan(indexOf(stayed));
  });

  it('holds where a teacher put it for four days of practice, however far apart', () => {
    const pupil = new Climbing('divide-6');
    pupil.place = held('multiply-5');
    const above = factsOf(LADDER).slice(below('divide-2').length).map(factKey);
    for (const day of span(1, HELD_SITTINGS)) {
      const asked = pupil.play(day * 20, quick).map(factKey);
      expect(pupil.place.rungId).toBe('multiply-5');
      expect(
        asked.filter((key) => keysOn('multiply-5').includes(key)).length,
      ).toBeGreaterThanOrEqual(asked.length / 2);
      expect(asked.filter((key) => above.includes(key))).toEqual([]);
    }
    pupil.play(99, quick, [12]);
    expect(pupil.place).toEqual({ rungId: 'divide-6', hold: null });
  });

  it('stays on a higher rung that a teacher chose, once the hold is over', () => {
    const pupil = new Climbing('multiply-2');
    pupil.place = held('multiply-7');
    for (const day of span(0, HELD_SITTINGS + 1)) {
      pupil.play(day, (_, fact) => (fact.skill === 'add' ? quick(day) : missed(day)));
    }
    expect(pupil.place).toEqual({ rungId: 'multiply-7', hold: null });
  });
});
