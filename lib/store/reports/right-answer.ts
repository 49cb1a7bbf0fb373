import { expectedAnswer } from '@/lib/games/quiz';
import type { Question } from '@/lib/questions/question';
import { formatNumber, rewriteNumber } from '@/lib/questions/written-number';

/** The order of Postgres's "C" collation, in which a migration listed those already stored. */
const byCodePoint = (first: string, second: string): number =>
  Buffer.compare(Buffer.from(first), Buffer.from(second));

/**
 * The right answer as it is stored beside each try. Reports tell questions apart by it, so it names
 * every right choice, in an order that the shuffle does not touch.
 */
export function recordedAnswer(question: Question): string {
  // A set's decimal mark may change. Only a number that would then read as another follows it.
  if (question.kind === 'number')
    return rewriteNumber(formatNumber(question.value), 'point', question.decimalMark ?? 'point');
  if (question.kind !== 'choice') return expectedAnswer(question);
  const rightChoices = question.choices.filter(({ right }) => right).map(({ text }) => text);
  return rightChoices.sort(byCodePoint).join(' | ');
}
