import { terms, writeFact } from '@/lib/questions/arithmetic';
import type { Fact } from '@/lib/questions/question';

/** A line never breaks inside a sum. */
export const unbroken = (text: string): string => text.replace(/ /g, '\u00a0');

/** Such as "7 × 8 = 56". */
export function writeSolved(fact: Fact): string {
  return unbroken(`${writeFact(fact)} = ${terms(fact).result}`);
}

export function writeFacts(facts: readonly Fact[]): string {
  return facts.map((fact) => unbroken(writeFact(fact))).join(', ');
}
