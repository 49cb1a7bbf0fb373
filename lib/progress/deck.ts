import { describeFact } from '@/lib/questions/arithmetic';
import type { Fact } from '@/lib/questions/question';
import { type RandomState, shuffled } from '@/lib/questions/random';
import { groupBy } from './lists';
import { isRight } from './mastery';
import { type Need, needOf } from './needs';
import { DAY_MINUTES, type FactHistory, factKey } from './tries';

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

export const NEW_IN_A_SITTING = 4;

/** A deck is dealt in blocks, each with a few hard facts among ones that should go well. */
const BLOCK = 9;
const HARD_IN_BLOCK = 4;
const FOCUS_IN_BLOCK = 5;
/** With this many facts half learned, no more are begun. */
const MOST_IN_HAND = 16;
/** Past this many tries in a day, a fact gains more from a night's sleep. */
const TRIES_IN_A_DAY = 3;
const LONGEST_WAIT_MINUTES = 7 * DAY_MINUTES;

const familyOf = (fact: Fact): string => `${fact.skill} ${describeFact(fact).family}`;

function needsOf(syllabus: Syllabus, { histories, limitMs }: Pupil, now: number): Need[] {
  const triesByKey = new Map(histories.map((history) => [factKey(history), history.tries]));
  const presumed = new Set(syllabus.presumed.map(factKey));
  // Whoever has 7 × 8 right is not new to 8 × 7.
  const families = new Set(
    histories.filter(({ tries }) => tries.slice(-1).some(isRight)).map(familyOf),
  );
  return syllabus.facts.map((fact, index): Need => {
    const tries = triesByKey.get(factKey(fact));
    if (tries?.length) return needOf(fact, tries, limitMs, now);
    const unasked = { fact, triesToday: 0, isNew: false };
    if (presumed.has(factKey(fact))) {
      return { ...unasked, group: 'check', order: -describeFact(fact).size };
    }
    return { ...unasked, group: 'unmet', order: index, isNew: !families.has(familyOf(fact)) };
  });
}

const inOrder = (needs: readonly Need[]): Need[] =>
  needs.toSorted((first, second) => first.order - second.order);

/**
 * Leaves out the new facts for which the sitting has no room. Each that is dealt holds a place, and
 * gives it back if its first try shows that the pupil had it already.
 */
function admit(needs: Need[]): Need[] {
  const fresh = needs.filter(({ isNew }) => isNew);
  const begun = fresh.filter(({ triesToday }) => triesToday > 0);
  const missed = inOrder(fresh.filter(({ group }) => group === 'missed'));
  const neglected = missed.filter(({ order }) => order > LONGEST_WAIT_MINUTES).slice(-1);
  const unmet = fresh.filter(({ group }) => group === 'unmet');
  const admitted = [...new Set([...begun, ...neglected, ...missed, ...unmet])];
  const inHand = needs.filter(
    ({ group, isNew }) => !isNew && ['missed', 'weak', 'slow'].includes(group),
  );
  return [...admitted.slice(0, NEW_IN_A_SITTING), ...needs.filter(({ isNew }) => !isNew)].filter(
    ({ group }) => group !== 'unmet' || inHand.length < MOST_IN_HAND,
  );
}

/** `uses` counts the blocks before this one that each fact stands in. */
function chooseBlock(
  needs: Need[],
  focus: Set<string>,
  uses: Map<Need, number>,
  size: number,
): Need[] {
  const used = (need: Need): number => uses.get(need) ?? 0;
  const ranked = needs.toSorted(
    (first, second) => used(first) - used(second) || first.order - second.order,
  );
  const groups = groupBy(ranked, (need) =>
    used(need) > 0 && need.group === 'missed' ? 'weak' : need.group,
  );
  const all = (group: Need['group']): Need[] => groups.get(group) ?? [];
  const under = (group: Need['group'], tries: number): Need[] =>
    all(group).filter((need) => need.triesToday + used(need) < tries);
  const block = new Set<Need>();
  const take = (most: number, ...lists: Need[][]): void => {
    const until = Math.min(size, block.size + most);
    for (const need of lists.flat()) if (block.size < until) block.add(need);
  };

  const hard = Math.ceil((size * HARD_IN_BLOCK) / BLOCK);
  const unmet = under('unmet', TRIES_IN_A_DAY);
  // However often it was missed, the neediest weak fact has a place.
  take(
    hard,
    all('missed'),
    all('weak').slice(0, 1),
    unmet.filter(({ isNew }) => isNew),
    under('weak', TRIES_IN_A_DAY),
  );
  const isFocus = ({ fact }: Need): boolean => focus.has(factKey(fact));
  const easier = [unmet, all('slow'), all('check'), all('settling'), all('resting')].flat();
  take(
    FOCUS_IN_BLOCK - [...block].filter(isFocus).length,
    easier.filter((need) => isFocus(need) && !need.isNew),
  );
  const isGoingBadly =
    needs.filter(({ isNew, triesToday }) => isNew && triesToday > 0).length >= NEW_IN_A_SITTING;
  const checks = isGoingBadly ? [] : under('check', 1);
  take(1, checks);
  take(
    1,
    under('resting', 1).filter(({ order }) => order < -2),
  );
  take(
    size,
    under('unmet', 1).filter(({ isNew }) => !isNew),
    under('slow', 2),
    under('settling', 1),
    checks,
    under('resting', 1).filter(({ order }) => order < -0),
    under('settling', 2),
  );
  take(size, all('resting'), all('settling'), all('slow'), all('check'), ranked);
  return [...block];
}

/** The facts for a pupil's next round. `now` is a minute, as in a `Try`. */
export function chooseDeck(
  syllabus: Syllabus,
  pupil: Pupil,
  count: number,
  random: RandomState,
  now: number,
): Fact[] {
  const needs = shuffled(random, admit(needsOf(syllabus, pupil, now)));
  const focus = new Set(syllabus.focus?.map(factKey));
  const uses = new Map<Need, number>();
  const deck: Fact[] = [];
  while (deck.length < count && needs.length > 0) {
    const block = chooseBlock(needs, focus, uses, Math.min(BLOCK, count - deck.length));
    const head = block.filter((need) => need.group === 'missed' && !uses.has(need));
    for (const need of new Set([...head, ...shuffled(random, block)])) {
      deck.push(need.fact);
      uses.set(need, (uses.get(need) ?? 0) + 1);
    }
  }
  return deck;
}
