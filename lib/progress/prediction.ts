import type { Fact } from '@/lib/questions/question';
import { groupBy, sum } from './lists';
import { isRight, latest } from './mastery';
import { type FactHistory, factKey, LATEST_TRIES } from './tries';

// Two small models, each built from the fact's size, how the class finds the fact, the pupil's own
// level, and their latest tries at it. For slowness these add up; for misses they multiply.

/** Slowness is 0 at this time and nears 1 for an endless one. Unlike times, it has no long tail. */
const REFERENCE_MS = 2500;
const QUICKEST_MS = 500;
/** How far single answers scatter round their predicted slowness, as the scale of a logistic. */
const SCATTER = 0.15;
/** Each learned term of slowness starts as if this many answers had shown it to be nothing. */
const PRIOR_ANSWERS = 3;
const FITTING_PASSES = 3;

/** How a class departs from what the size of each fact suggests. */
export interface ClassEffects {
  /** By fact, and by pair of facts such as 7 × 8 and 8 × 7. */
  slowness: Map<string, number>;
  /** By pair: how many times more often it is missed. */
  misses: Map<string, number>;
}

/** A pupil's latest tries at one fact. */
interface Evidence {
  key: string;
  pair: string;
  count: number;
  /** Their total slowness beyond what the size explains. */
  surplus: number;
  misses: number;
  missesBySize: number;
}

const slownessAt = (recallMs: number): number => 1 - REFERENCE_MS / Math.max(recallMs, QUICKEST_MS);

/** 1 for 9 with 9. Doubles, fives and facts that follow a rule are easy for their size. */
function sizeOf({ operation, a, b }: Fact): number {
  const isTable = operation === 'multiply' || operation === 'divide';
  const followsRule = Math.min(a, b) <= 1 || a === 10 || b === 10;
  const ease = followsRule ? 0.3 : a === b ? 0.6 : isTable && (a === 5 || b === 5) ? 0.8 : 1;
  return (ease * Math.sqrt(Math.max(1, a * b))) / 9;
}

const slownessBySize = (fact: Fact): number => sizeOf(fact) - 0.7;
const missChanceBySize = (fact: Fact): number => 0.1 * sizeOf(fact) ** 2;

function evidenceOf(fact: Fact & Partial<FactHistory>): Evidence {
  const { operation, a, b } = fact;
  const tries = latest(fact.tries ?? [], LATEST_TRIES);
  return {
    key: factKey(fact),
    pair: `pair ${factKey({ operation, a: Math.min(a, b), b: Math.max(a, b) })}`,
    count: tries.length,
    surplus: sum(tries, ([, recallMs]) => slownessAt(recallMs) - slownessBySize(fact)),
    misses: tries.length - tries.filter(isRight).length,
    missesBySize: tries.length * missChanceBySize(fact),
  };
}

function classSlowness({ slowness }: ClassEffects, { key, pair }: Evidence): number {
  return (slowness.get(key) ?? 0) + (slowness.get(pair) ?? 0);
}

/** The mean of what `explained` leaves over in each try, drawn toward nothing. */
function leftOver<Item extends Evidence>(
  evidence: readonly Item[],
  explained: (item: Item) => number,
): number {
  const total = sum(evidence, (item) => item.surplus - item.count * explained(item));
  return total / (PRIOR_ANSWERS + sum(evidence, ({ count }) => count));
}

/** Misses seen over misses expected, drawn toward 1. */
function missRatio(evidence: readonly Evidence[], explained: (item: Evidence) => number): number {
  const expected = sum(evidence, (item) => item.missesBySize * explained(item));
  return (1 + sum(evidence, ({ misses }) => misses)) / (1 + expected);
}

/** Fits the pupils' levels and the facts' effects in turn, each given the other. */
export function fitClassEffects(pupils: readonly (readonly FactHistory[])[]): ClassEffects {
  const effects: ClassEffects = { slowness: new Map(), misses: new Map() };
  const byPupil = pupils.map((histories) =>
    histories.map((history) => ({ ...evidenceOf(history), level: 0 })),
  );
  const byPair = groupBy(byPupil.flat(), ({ pair }) => pair);
  const byFact = groupBy(byPupil.flat(), ({ key }) => key);

  for (let pass = 0; pass < FITTING_PASSES; pass++) {
    for (const evidence of byPupil) {
      const level = leftOver(evidence, (item) => classSlowness(effects, item));
      for (const item of evidence) item.level = level;
    }
    for (const [name, evidence] of [...byPair, ...byFact]) {
      effects.slowness.delete(name);
      const effect = leftOver(evidence, (item) => item.level + classSlowness(effects, item));
      effects.slowness.set(name, effect);
    }
  }
  for (const [pair, evidence] of byPair)
    effects.misses.set(
      pair,
      missRatio(evidence, () => 1),
    );
  return effects;
}

/** Returns the chance that this pupil's next answer to a fact, seen or not, is wrong or slow. */
export function riskPredictor(
  histories: readonly FactHistory[],
  effects: ClassEffects,
  limitMs: number,
): (fact: Fact) => number {
  const evidence = histories.map(evidenceOf);
  const byKey = new Map(evidence.map((item) => [item.key, item]));
  const classMisses = ({ pair }: Evidence): number => effects.misses.get(pair) ?? 1;
  const level = leftOver(evidence, (item) => classSlowness(effects, item));
  const missiness = missRatio(evidence, classMisses);

  return (fact) => {
    const own = byKey.get(factKey(fact)) ?? evidenceOf(fact);
    const usualSlowness = level + classSlowness(effects, own);
    const slowness = slownessBySize(fact) + usualSlowness + leftOver([own], () => usualSlowness);
    const margin = limitMs === Infinity ? Infinity : slownessAt(limitMs) - slowness;
    const slowChance = 1 / (1 + Math.exp(margin / SCATTER));
    const usualMisses = missiness * classMisses(own);
    const missRate = missChanceBySize(fact) * usualMisses * missRatio([own], () => usualMisses);
    return 1 - Math.exp(-missRate) * (1 - slowChance);
  };
}
