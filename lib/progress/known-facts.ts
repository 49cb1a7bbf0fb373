import { askedFact } from '@/lib/questions/arithmetic';
import type { ArithmeticQuestion, Fact } from '@/lib/questions/question';
import { skillOf } from '@/lib/questions/skills/registry';
import { factKey } from './tries';

function withKnownFact(
  question: ArithmeticQuestion,
  isKnown: (fact: Fact) => boolean,
): ArithmeticQuestion {
  const { hints } = skillOf(question);
  // A support may not suit this way of asking, as 2 × 2 = 4 would give away ? × 2 = 8.
  const suits = (known: Fact): boolean => {
    const { support } = hints.hint({ ...question, known });
    return support !== null && factKey(support) === factKey(known);
  };
  const known = hints
    .supports(askedFact(question).item)
    .find((fact) => isKnown(fact) && suits(fact));
  return known ? { ...question, known } : question;
}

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
