import type { DecimalMark } from '@/lib/questions/decimal-mark';
import { csvLines } from '@/lib/questions/export/csv';
import { escapeGift, giftParts } from '@/lib/questions/export/gift';
import type { WrittenQuestion } from '@/lib/questions/question';

export const toCsv = (questions: WrittenQuestion[], mark: DecimalMark = 'point'): string =>
  [...csvLines(questions, mark)].join('');

/** `pictures` holds an address for each picture id. A question whose picture it lacks goes without. */
export function toGift(
  questions: WrittenQuestion[],
  pictures: Map<string, string>,
  mark: DecimalMark = 'point',
): string {
  const known = questions.map((question) =>
    pictures.has(question.pictureId ?? '') ? question : { ...question, pictureId: undefined },
  );
  return [...giftParts(known, mark)]
    .map((part) =>
      typeof part === 'string' ? part : escapeGift(pictures.get(part.pictureId) ?? ''),
    )
    .join('');
}
