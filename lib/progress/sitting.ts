import { describeFact } from '@/lib/questions/arithmetic';
import type { Fact } from '@/lib/questions/question';
import { isRight, latest } from './mastery';
import {
  isSameDay,
  type Need,
  needOf,
  weightOf,
  withLongestWaiting,
  withoutGuesses,
} from './needs';
import { type FactHistory, factKey, LATEST_TRIES } from './tries';

/** What a round may ask. */
export interface Syllabus {
  /** In the order in which to teach them. */
  facts: readonly Fact[];
  /** Taken as known until they are asked. */
  presumed: readonly Fact[];
  /** These get a good share of every round, known or not. */
  focus?: readonly Fact[];
}

export interface Pupil {
  histories: readonly FactHistory[];
  limitMs: number;
}

const NEW_IN_A_SITTING = 4;
/** With this many facts half learned, no more are begun. */
const MOST_IN_HAND = 10;
/** A day is going badly once its misses are this far over this share of its first tries. */
const MISSED_SHARE = 0.2;
const SPARE_MISSES = 2;
const FEWEST_FOR_A_ROUND = 9;

/** How a pupil's day stands, over all its rounds and games. */
export interface Sitting {
  /** Of every fact that may be asked now. */
  needs: Need[];
  isGoingBadly: boolean;
}

const familyOf = (fact: Fact): string => `${fact.skill} ${describeFact(fact).family}`;

function needsOf(syllabus: Syllabus, { histories, limitMs }: Pupil, now: number): Need[] {
  const triesByKey = new Map(histories.map((history) => [factKey(history), history.tries]));
  const presumed = new Set(syllabus.presumed.map(factKey));
  // Whoever has 7 × 8 right is not new to 8 × 7.
  let families: Set<string> | undefined;
  const isTurnedRound = (fact: Fact): boolean => {
    families ??= new Set(
      histories.filter(({ tries }) => latest(tries, 1).some(isRight)).map(familyOf),
    );
    return families.has(familyOf(fact));
  };
  return syllabus.facts.map((fact, index): Need => {
    const tries = triesByKey.get(factKey(fact));
    if (tries?.length) return needOf(fact, tries, limitMs, now);
    const isPresumed = presumed.has(factKey(fact));
    return {
      fact,
      group: isPresumed ? 'check' : 'unmet',
      // The hardest is checked first, as the likeliest to have been presumed wrongly.
      order: isPresumed ? -weightOf(fact) : index,
      triesToday: 0,
      isNew: !isPresumed && !isTurnedRound(fact),
      isInHand: false,
      isFluent: false,
    };
  });
}

function hasMissedMuch(histories: readonly FactHistory[], now: number): boolean {
  const today = histories.flatMap(({ tries }) =>
    latest(tries, LATEST_TRIES).filter(([minute]) => isSameDay(minute, now)),
  );
  const misses = today.length - today.filter(isRight).length;
  return misses > MISSED_SHARE * today.length + SPARE_MISSES;
}

/**
 * Leaves out the new facts for which the day has no room. Each that is dealt holds a place, and gives
 * it back if its first try shows that the pupil could answer it already.
 */
export function sittingOf(syllabus: Syllabus, pupil: Pupil, now: number): Sitting {
  const histories = withoutGuesses(pupil.histories);
  const all = needsOf(syllabus, { ...pupil, histories }, now);
  const begun = all.filter(({ isNew, triesToday }) => isNew && triesToday > 0);
  const isGoingBadly = hasMissedMuch(histories, now);
  const met = all.filter(({ group }) => group !== 'unmet' && group !== 'check');
  // Any fact that was never asked may turn out to be new, even one that is taken as known.
  const hasHadEnough =
    (isGoingBadly && met.length >= FEWEST_FOR_A_ROUND) || begun.length >= NEW_IN_A_SITTING;
  const hasHandsFull = all.filter(({ isInHand }) => isInHand).length >= MOST_IN_HAND;
  const needs = all.filter(({ group }) =>
    group === 'unmet' ? !hasHadEnough && !hasHandsFull : group !== 'check' || !hasHadEnough,
  );
  const fresh = needs.filter(({ isNew }) => isNew);
  const missed = fresh.filter(({ group }) => group === 'missed');
  const queue = [
    ...begun,
    ...withLongestWaiting(missed, NEW_IN_A_SITTING - begun.length),
    ...fresh.filter(({ group }) => group === 'unmet'),
  ];
  const admitted = queue.slice(0, NEW_IN_A_SITTING);
  return { needs: [...admitted, ...needs.filter(({ isNew }) => !isNew)], isGoingBadly };
}
