import { withKnownFact } from '@/lib/questions/hints';
import type { ArithmeticQuestion, Fact } from '@/lib/questions/question';

/** Gives each sum the best of its supports that this pupil knows, for its hint to rest on. */
export function withKnownFacts<Dealt extends { kind: string }>(
  deck: readonly Dealt[],
  isKnown: (fact: Fact) => boolean,
): Dealt[] {
  const isSum = (question: Dealt): question is Dealt & ArithmeticQuestion =>
    question.kind === 'arithmetic';
  return deck.map((question) =>
    isSum(question) ? { ...question, ...withKnownFact(question, isKnown) } : question,
  );
}
