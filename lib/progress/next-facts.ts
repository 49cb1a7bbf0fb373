import type { Fact } from '@/lib/questions/question';
import { type RandomState, shuffled } from '@/lib/questions/random';
import { factState, isQuick, isRight, latest } from './mastery';
import { type ClassEffects, riskPredictor } from './prediction';
import {
  ANOTHER_DAY_MINUTES,
  DAY_MINUTES,
  type FactHistory,
  factKey,
  LATEST_TRIES,
  type Try,
} from './tries';

export interface Learner {
  histories: readonly FactHistory[];
  limitMs: number;
  classEffects: ClassEffects;
}

/** A deck is dealt in blocks, each with a few hard facts among ones that should go well. */
const BLOCK = 9;
const HARD_IN_BLOCK = 4;

/** After this many tries in a day, a fact gives way to others until the next. */
const TRIES_IN_A_DAY = 3;
const LONGEST_REST_MINUTES = 30 * DAY_MINUTES;

/** An unseen fact likelier than this to be wrong or slow is treated as new to the pupil. */
const HARD_RISK = 0.5;

interface Candidate {
  fact: Fact;
  group: 'missed' | 'new' | 'due' | 'untested' | 'resting' | 'tired';
  /** The lowest in a group goes first. */
  order: number;
}

/** A fact rests twice as long as its latest run of quick answers has lasted. */
function restMinutes(tries: readonly Try[], limitMs: number): number {
  const recent = latest(tries, LATEST_TRIES);
  const run = recent.slice(recent.findLastIndex((attempt) => !isQuick(attempt, limitMs)) + 1);
  const lasted = (run.at(-1)?.[0] ?? 0) - (run[0]?.[0] ?? 0);
  return Math.min(Math.max(2 * lasted, ANOTHER_DAY_MINUTES), LONGEST_REST_MINUTES);
}

function place(
  tries: readonly Try[],
  risk: number,
  limitMs: number,
  now: number,
): Omit<Candidate, 'fact'> {
  const last = tries.at(-1);
  if (!last) return { group: risk > HARD_RISK ? 'new' : 'untested', order: risk };
  const waited = now - last[0];
  const today = latest(tries, LATEST_TRIES).filter(
    ([minute]) => now - minute < ANOTHER_DAY_MINUTES,
  );
  const state = factState(tries, limitMs);
  const isTired = today.length >= TRIES_IN_A_DAY;

  if (state === 'weak') {
    if (isTired) return { group: 'tired', order: today.length + risk };
    // Today's misses come back before older ones, and of those the longest neglected.
    return { group: 'missed', order: today.length > 0 ? -Infinity : -waited };
  }
  if (state === 'slow' && !isTired) return { group: 'due', order: risk };
  const overdue = waited / restMinutes(tries, limitMs);
  const isShaky = state !== 'fluent' || !latest(tries).every(isRight);
  if (isShaky && overdue >= 1) return { group: 'due', order: risk };
  return { group: 'resting', order: -overdue };
}

/** The facts for a pupil's next round, from the teacher's range. `now` is a minute, as in a `Try`. */
export function chooseFacts(
  range: readonly Fact[],
  { histories, limitMs, classEffects }: Learner,
  count: number,
  random: RandomState,
  now: number,
): Fact[] {
  const triesByKey = new Map(histories.map((history) => [factKey(history), history.tries]));
  const predict = riskPredictor(histories, classEffects, limitMs);
  const candidates = shuffled(random, range)
    .map((fact) => ({
      fact,
      ...place(triesByKey.get(factKey(fact)) ?? [], predict(fact), limitMs, now),
    }))
    .sort((first, second) => first.order - second.order || 0);
  const group = (name: Candidate['group']): Fact[] =>
    candidates.filter((candidate) => candidate.group === name).map(({ fact }) => fact);

  const hard = [...group('missed'), ...group('new')];
  const easy = [...group('due'), ...group('untested'), ...group('resting')];
  const deck: Fact[] = [];
  let easyUsed = 0;
  for (let block = 0; deck.length < count && range.length > 0; block++) {
    const size = Math.min(BLOCK, count - deck.length);
    const hardCount = Math.ceil((size * HARD_IN_BLOCK) / BLOCK);
    // A long round comes back to the same hard facts a few times before it moves on to others.
    const chosenHard = takeRound(
      hard,
      Math.floor(block / TRIES_IN_A_DAY) * HARD_IN_BLOCK,
      hardCount,
    );
    const chosenEasy = takeRound(easy, easyUsed, size - chosenHard.length);
    easyUsed += chosenEasy.length;
    const chosen = new Set([...chosenHard, ...chosenEasy, ...hard, ...group('tired')]);
    deck.push(...shuffled(random, [...chosen].slice(0, size)));
  }
  return deck;
}

/** Up to `count` different items from `start`, going round the end of the list. */
function takeRound<Item>(items: readonly Item[], start: number, count: number): Item[] {
  const from = start % Math.max(1, items.length);
  return [...items.slice(from), ...items.slice(0, from)].slice(0, count);
}
