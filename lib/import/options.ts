import { z } from 'zod';
import { DECIMAL_MARKS } from '@/lib/questions/decimal-mark';
import { COLUMN_ROLES, ENCODINGS, RIGHT_ANSWER_RULES, TEXT_FORMATS } from './option-values';

const decimalMark = z.enum(DECIMAL_MARKS).optional();
const separator = z
  .string()
  .min(1)
  .max(20)
  .refine((text) => !/["\n\r]/.test(text), 'no quotes or line breaks');

export const importOptionsSchema = z.object({
  fileName: z.string().max(1000).optional(),
  format: z.enum(TEXT_FORMATS).optional(),
  encoding: z.enum(ENCODINGS).optional(),
  separator: separator.optional(),
  /** What stands between the accepted answers in one cell. */
  answerSeparator: separator.optional(),
  rowSeparator: separator.optional(),
  sheet: z.string().max(1000).optional(),
  /** 0 when there is none. */
  headerRow: z.int().min(0).optional(),
  columns: z.array(z.enum(COLUMN_ROLES)).max(100).optional(),
  rightAnswer: z.enum(RIGHT_ANSWER_RULES).optional(),
  decimalMark,
  /** For a file that does not show its own: that of the teacher's language, or of their set. */
  usualDecimalMark: decimalMark,
  /** The teacher's, for questions that are written in several. */
  language: z.string().max(35).optional(),
  /** Accepts each word of an answer such as "large, huge". */
  acceptParts: z.boolean().optional(),
});
