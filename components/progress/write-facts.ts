import { poseFact, writeFact, writeQuestion } from '@/lib/questions/arithmetic';
import type { ArithmeticQuestion, Fact } from '@/lib/questions/question';
import { skillOf } from '@/lib/questions/skills/registry';

/** A line never breaks inside a sum. */
export const unbroken = (text: string): string => text.replace(/ /g, '\u00a0');

/** Such as "7 × 8 = 56". */
export const writeAnswered = (question: ArithmeticQuestion): string =>
  unbroken(writeQuestion(question, skillOf(question).answer(question)));

export const writeSolved = (fact: Fact): string => writeAnswered(poseFact(fact));

export function writeFacts(facts: readonly Fact[]): string {
  return facts.map((fact) => unbroken(writeFact(fact))).join(', ');
}
