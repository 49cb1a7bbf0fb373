import { describeFact, WIDEST_RANGE } from '@/lib/questions/arithmetic';
import { factsInRange } from '@/lib/questions/deal';
import type { Fact } from '@/lib/questions/question';
import { SKILL_IDS } from '@/lib/questions/skills/registry';
import { type FactState, factState, fluentSince, type Limits, quickLimitMs } from './mastery';
import { type FactHistory, factKey } from './tries';

export type StateCounts = Record<FactState, number>;

export interface MappedFact extends Fact {
  state: FactState;
}

interface SeenFact extends MappedFact, FactHistory {
  /** The minute when it first became fluent, even if it has slipped since. */
  fluentFrom: number | null;
}

/** Where one pupil stands with the facts that they have tried. */
export interface Mastery {
  limitMs: number;
  facts: SeenFact[];
  /** Taken as known, and not among those tried. */
  inferred: readonly Fact[];
  counts: StateCounts;
}

export interface ClassFact extends Fact {
  /** Pupils in each state. */
  counts: StateCounts;
}

const noCounts = (unseen = 0): StateCounts => ({
  fluent: 0,
  nearly: 0,
  slow: 0,
  weak: 0,
  inferred: 0,
  unseen,
});

const bareFact = ({ skill, item }: Fact): Fact => ({ skill, item });

export const factOfKey = (key: string): Fact | undefined =>
  factsInRange({ ...WIDEST_RANGE, operations: SKILL_IDS }).find((fact) => factKey(fact) === key);

/** As a map is read: row by row. */
export function inCellOrder(first: Fact, second: Fact): number {
  const [one, other] = [describeFact(first), describeFact(second)];
  return one.row - other.row || one.column - other.column;
}

export function countStates(facts: readonly MappedFact[]): StateCounts {
  const counts = noCounts();
  for (const { state } of facts) counts[state]++;
  return counts;
}

export function triedOf({ fluent, nearly, slow, weak }: StateCounts): number {
  return fluent + nearly + slow + weak;
}

/** The class map's figure: the percentage who are quick at a fact, of those who have tried it. */
export function percentQuick(counts: StateCounts): number | null {
  const tried = triedOf(counts);
  // Fluency takes two days, so by itself it would leave the first lesson's map all noughts.
  return tried === 0 ? null : Math.round((100 * (counts.fluent + counts.nearly)) / tried);
}

export function masteryOf(
  histories: readonly FactHistory[],
  limits: Limits,
  inferred: readonly Fact[] = [],
): Mastery {
  const limitMs = quickLimitMs(limits, histories);
  const facts = histories.map((history) => ({
    ...history,
    state: factState(history.tries, limitMs),
    fluentFrom: fluentSince(history.tries, limitMs),
  }));
  return { limitMs, facts, inferred, counts: { ...countStates(facts), inferred: inferred.length } };
}

/** How many stars the map had just before `minute`. It takes every try, not a summary's few. */
export function fluentBefore(
  histories: readonly FactHistory[],
  limits: Limits,
  minute: number,
): number {
  const earlier = histories.map((history) => ({
    ...history,
    tries: history.tries.filter(([at]) => at < minute),
  }));
  return masteryOf(earlier, limits).counts.fluent;
}

/** The facts in these states, in the order of the states and then the most missed first. */
export function factsToPractise({ facts }: Mastery, states: FactState[]): Fact[] {
  const misses = ({ asked, correct }: SeenFact): number => asked - correct;
  return states
    .flatMap((state) =>
      facts
        .filter((fact) => fact.state === state)
        .sort((first, second) => misses(second) - misses(first) || inCellOrder(first, second)),
    )
    .map(bareFact);
}

const placedFacts = ({ facts, inferred }: Mastery): MappedFact[] => [
  ...inferred.map((fact): MappedFact => ({ ...fact, state: 'inferred' })),
  ...facts,
];

/** One pupil's map: what they have tried or are taken to know, and what was assigned but is still unseen. */
export function pupilMap(mastery: Mastery, assigned: readonly Fact[]): MappedFact[] {
  const unseen = assigned.map((fact): MappedFact => ({ ...fact, state: 'unseen' }));
  const byKey = new Map([...unseen, ...placedFacts(mastery)].map((fact) => [factKey(fact), fact]));
  return [...byKey.values()].map((fact) => ({ ...bareFact(fact), state: fact.state }));
}

export function classMap(pupils: readonly Mastery[], assigned: readonly Fact[]): ClassFact[] {
  const byKey = new Map<string, ClassFact>();
  const countsFor = (fact: Fact): StateCounts => {
    const key = factKey(fact);
    const cell = byKey.get(key) ?? { ...bareFact(fact), counts: noCounts(pupils.length) };
    byKey.set(key, cell);
    return cell.counts;
  };
  assigned.forEach(countsFor);
  for (const fact of pupils.flatMap(placedFacts)) {
    const counts = countsFor(fact);
    counts[fact.state]++;
    counts.unseen--;
  }
  return [...byKey.values()];
}
