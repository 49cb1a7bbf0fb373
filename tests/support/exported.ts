import type { DecimalMark } from '@/lib/questions/decimal-mark';
import { csvLines } from '@/lib/questions/export/csv';
import type { WrittenQuestion } from '@/lib/questions/question';

export const toCsv = (questions: WrittenQuestion[], mark: DecimalMark = 'point'): string =>
  [...csvLines(questions, mark)].join('');
