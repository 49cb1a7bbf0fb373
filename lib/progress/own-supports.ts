import type { ArithmeticQuestion, Fact } from '@/lib/questions/question';
import { masteryOf, pupilMap } from './fact-map';
import { withKnownFacts } from './known-facts';
import type { FactState, Limits } from './mastery';
import { type FactHistory, factKey } from './tries';

interface Pupil {
  histories: readonly FactHistory[];
  limits: Limits;
  inferred: readonly Fact[];
}

/** Rests each hint on a fact that this pupil recalls, or failing that on one that they get right. */
export function withOwnSupports(
  deck: readonly ArithmeticQuestion[],
  { histories, limits, inferred }: Pupil,
): ArithmeticQuestion[] {
  const map = pupilMap(masteryOf(histories, limits, inferred), []);
  const states = new Map(map.map((fact) => [factKey(fact), fact.state]));
  const isIn =
    (...wanted: FactState[]) =>
    (fact: Fact): boolean =>
      wanted.includes(states.get(factKey(fact)) ?? 'unseen');
  return withKnownFacts(withKnownFacts(deck, isIn('slow')), isIn('fluent', 'nearly', 'inferred'));
}
