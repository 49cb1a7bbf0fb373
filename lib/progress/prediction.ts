import type { Fact } from '@/lib/questions/question';
import { latest } from './mastery';
import { type FactHistory, factKey, LATEST_TRIES, type Try } from './tries';

// The model adds up four terms: the fact's size, how the class finds it, the pupil's level, and how
// this pupil has done on it. Its scale is "effort": 0 for a right answer at REFERENCE_MS, below
// that for quicker ones, and 1 for a wrong or endless one. Speeds, unlike times, have no long tail.
const REFERENCE_MS = 2500;
const QUICKEST_MS = 500;

/** Each learned term starts as if this many answers had shown it to be nothing. */
const PRIOR_ANSWERS = 3;
const FITTING_PASSES = 4;

/** By fact key: how much harder a class finds each fact than its size suggests. */
export type ClassEffects = ReadonlyMap<string, number>;

export function effortAt(recallMs: number): number {
  return 1 - REFERENCE_MS / Math.max(recallMs, QUICKEST_MS);
}

const effortOf = ([, recallMs, right]: Try): number => (right ? effortAt(recallMs) : 1);

/** Larger facts are harder, but doubles, fives and those that follow a rule are easy for their size. */
function effortBySize({ operation, a, b }: Fact): number {
  const isTable = operation === 'multiply' || operation === 'divide';
  const followsRule = Math.min(a, b) <= 1 || a === 10 || b === 10;
  const ease = followsRule ? 0.3 : a === b ? 0.6 : isTable && (a === 5 || b === 5) ? 0.8 : 1;
  return (ease * Math.sqrt(a * b)) / 9 - 0.7;
}

/** What the size of a fact leaves unexplained in a pupil's latest tries at it. */
interface Surplus {
  key: string;
  total: number;
  count: number;
}

function surpluses(histories: readonly FactHistory[]): Surplus[] {
  return histories.map((history) => {
    const efforts = latest(history.tries, LATEST_TRIES).map(effortOf);
    const total = efforts.reduce((sum, effort) => sum + effort - effortBySize(history), 0);
    return { key: factKey(history), total, count: efforts.length };
  });
}

function levelOf(pupil: readonly Surplus[], effects: ClassEffects): number {
  let total = 0;
  let count = PRIOR_ANSWERS;
  for (const surplus of pupil) {
    total += surplus.total - surplus.count * (effects.get(surplus.key) ?? 0);
    count += surplus.count;
  }
  return total / count;
}

/** Fits the pupils' levels and the facts' effects in turn, each given the other. */
export function fitClassEffects(pupils: readonly (readonly FactHistory[])[]): ClassEffects {
  const observed = pupils.map(surpluses);
  let effects: ClassEffects = new Map();
  for (let pass = 0; pass < FITTING_PASSES; pass++) {
    const sums = new Map<string, { total: number; count: number }>();
    for (const pupil of observed) {
      const level = levelOf(pupil, effects);
      for (const { key, total, count } of pupil) {
        const sum = sums.get(key) ?? { total: 0, count: PRIOR_ANSWERS };
        sums.set(key, { total: sum.total + total - count * level, count: sum.count + count });
      }
    }
    effects = new Map([...sums].map(([key, { total, count }]) => [key, total / count]));
  }
  return effects;
}

/** Returns the effort that this pupil's next answer to any fact should take, seen before or not. */
export function effortPredictor(
  histories: readonly FactHistory[],
  effects: ClassEffects,
): (fact: Fact) => number {
  const observed = surpluses(histories);
  const byKey = new Map(observed.map((surplus) => [surplus.key, surplus]));
  const level = levelOf(observed, effects);
  return (fact) => {
    const key = factKey(fact);
    const expected = level + (effects.get(key) ?? 0);
    const { total = 0, count = 0 } = byKey.get(key) ?? {};
    return effortBySize(fact) + expected + (total - count * expected) / (count + PRIOR_ANSWERS);
  };
}
