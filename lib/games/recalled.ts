import { askedFact } from '@/lib/questions/arithmetic';
import type { Fact } from '@/lib/questions/question';
import { policyOf } from './quiz-policy';
import type { OpenQuestion, Quiz } from './quiz-state';

/** Enough for a whole table, and the state stays small. */
const MOST_KEPT = 12;

/** Notes a fact that is right at first try, for a hint to rest on. A later miss strikes it out. */
export function withRecalled(quiz: Quiz, open: OpenQuestion, correct: boolean): Quiz {
  const question = quiz.deck[open.index];
  if (!policyOf(quiz).coach || question?.kind !== 'arithmetic' || open.try > 1) return quiz;
  const { skill, item } = askedFact(question);
  const others = (quiz.recalled ?? []).filter((each) => each.skill !== skill || each.item !== item);
  const recalled: Fact[] = correct ? [...others, { skill, item }] : others;
  return { ...quiz, recalled: recalled.slice(-MOST_KEPT) };
}
