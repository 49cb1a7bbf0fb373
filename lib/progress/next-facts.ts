import type { Fact } from '@/lib/questions/question';
import { type RandomState, shuffled } from '@/lib/questions/random';
import { chooseDeck } from './deck';
import type { Pupil } from './needs';
import { type ClassEffects, riskPredictor } from './prediction';

export interface Learner extends Pupil {
  classEffects: ClassEffects;
}

/** An unseen fact likelier than this to be wrong or slow is treated as new to the pupil. */
const HARD_RISK = 0.5;

/**
 * The facts for a pupil's next round, from the teacher's range. It has no ladder to give an order and
 * no placement to say what is known, so the prediction does both. `now` is a minute, as in a `Try`.
 */
export function chooseFacts(
  range: readonly Fact[],
  learner: Learner,
  count: number,
  random: RandomState,
  now: number,
): Fact[] {
  const predict = riskPredictor(learner.histories, learner.classEffects, learner.limitMs);
  const easiestFirst = shuffled(random, range)
    .map((fact) => ({ fact, risk: predict(fact) }))
    .sort((first, second) => first.risk - second.risk);
  const syllabus = {
    facts: easiestFirst.map(({ fact }) => fact),
    presumed: easiestFirst.filter(({ risk }) => risk <= HARD_RISK).map(({ fact }) => fact),
  };
  return chooseDeck(syllabus, learner, count, random, now);
}
