import { csvLines } from '@/lib/import/export/csv';
import type { DecimalMark } from '@/lib/questions/decimal-mark';
import type { WrittenQuestion } from '@/lib/questions/question';

export const toCsv = (questions: WrittenQuestion[], mark: DecimalMark = 'point'): string =>
  [...csvLines(questions, mark)].join('');
