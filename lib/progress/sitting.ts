import { describeFact } from '@/lib/questions/arithmetic';
import type { Fact } from '@/lib/questions/question';
import { isRight, latest } from './mastery';
import {
  isAfterPlacement,
  isSameDay,
  type Need,
  needOf,
  type Pupil,
  weightOf,
  withLongestWaiting,
  withoutGuesses,
} from './needs';
import { factKey, LATEST_TRIES, type Try } from './tries';

/** What a round may ask. */
export interface Syllabus {
  /** In the order in which to teach them. */
  facts: readonly Fact[];
  /** Taken as known until they are asked. */
  presumed: readonly Fact[];
  /** These get a good share of every round, known or not. */
  focus?: readonly Fact[];
  /** Whether the game itself is sure to bring a miss back. */
  hasReturns?: boolean;
}

/** How much a pupil can take on turns on how much they have been missing. */
export type Going = 'badly' | 'usually' | 'well';

const NEW_IN_A_SITTING = 4;
/** With this many facts half learned, no more are begun. */
const MOST_IN_HAND: Record<Going, number> = { badly: 8, usually: 8, well: 20 };
/** A day is going badly once its misses are this far over this share of its first tries. */
const MISSED_SHARE = 0.2;
const SPARE_MISSES = 2;
/** Things are going well while the misses among the latest tries are within this share, and a few. */
const WELL = { tries: 200, missedShare: 0.17, spareMisses: 6 };
const FEWEST_FOR_A_ROUND = 9;

/** How a pupil's day stands, over all its rounds and games. */
export interface Sitting {
  /** Of every fact that may be asked now. */
  needs: Need[];
  going: Going;
}

const familyOf = (fact: Fact): string => `${fact.skill} ${describeFact(fact).family}`;

function needsOf(syllabus: Syllabus, pupil: Pupil, now: number): Need[] {
  const { histories } = pupil;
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
    if (tries?.length) return needOf(fact, tries, pupil, now);
    const isPresumed = presumed.has(factKey(fact));
    return {
      fact,
      group: isPresumed ? 'check' : 'unmet',
      // The hardest is checked first, as the likeliest to have been presumed wrongly.
      order: isPresumed ? -weightOf(fact) : index,
      triesToday: 0,
      isNew: !isPresumed && !isTurnedRound(fact),
      wasTaught: false,
      isInHand: false,
      isFluent: false,
    };
  });
}

const missesIn = (tries: Try[]): number => tries.length - tries.filter(isRight).length;

function goingOf(pupil: Pupil, now: number): Going {
  const recent = pupil.histories.flatMap(({ tries }) => latest(tries, LATEST_TRIES));
  const today = recent.filter(([minute]) => isSameDay(minute, now));
  if (missesIn(today) > MISSED_SHARE * today.length + SPARE_MISSES) return 'badly';
  const lately = recent
    .filter((attempt) => isAfterPlacement(pupil, attempt))
    .sort(([first], [second]) => first - second)
    .slice(-WELL.tries);
  const allowed = WELL.missedShare * lately.length + WELL.spareMisses;
  return missesIn(lately) <= allowed ? 'well' : 'usually';
}

/**
 * Leaves out the new facts for which the day has no room. Each that is dealt holds a place, and gives
 * it back if its first try shows that the pupil could answer it already.
 */
export function sittingOf(syllabus: Syllabus, pupil: Pupil, now: number): Sitting {
  const honest = { ...pupil, histories: withoutGuesses(pupil.histories) };
  const going = goingOf(honest, now);
  // A pupil who is doing well has room for four more beside an earlier day's.
  const all = needsOf(syllabus, honest, now).map((need) =>
    going === 'well' && need.isNew && need.wasTaught
      ? { ...need, isNew: false, isInHand: true }
      : need,
  );
  const begun = all.filter(({ isNew, triesToday }) => isNew && triesToday > 0);
  const met = all.filter(({ group }) => group !== 'unmet' && group !== 'check');
  // Any fact that was never asked may turn out to be new, even one that is taken as known.
  const hasHadEnough =
    (going === 'badly' && met.length >= FEWEST_FOR_A_ROUND) || begun.length >= NEW_IN_A_SITTING;
  const hasHandsFull = all.filter(({ isInHand }) => isInHand).length >= MOST_IN_HAND[going];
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
  return { needs: [...admitted, ...needs.filter(({ isNew }) => !isNew)], going };
}
