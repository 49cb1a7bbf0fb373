import { z } from 'zod';
import { DECIMAL_MARKS } from '@/lib/questions/decimal-mark';
import { COLUMN_ROLES, ENCODINGS, RIGHT_ANSWER_RULES, TEXT_FORMATS } from './types';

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
  answerSeparator: separator.optional(),
  rowSeparator: separator.optional(),
  sheet: z.string().max(1000).optional(),
  headerRow: z.int().min(0).optional(),
  columns: z.array(z.enum(COLUMN_ROLES)).max(100).optional(),
  rightAnswer: z.enum(RIGHT_ANSWER_RULES).optional(),
  decimalMark,
  usualDecimalMark: decimalMark,
  language: z.string().max(35).optional(),
  acceptParts: z.boolean().optional(),
});
