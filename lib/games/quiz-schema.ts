import { z } from 'zod';
import { MAX_TYPED_LENGTH } from '@/lib/questions/question';
import { storableText } from '@/lib/questions/storable-text';

/** A week of playing time, which keeps every sum of times well inside a database integer. */
export const playingTimeSchema = z
  .int()
  .min(0)
  .max(7 * 24 * 3_600_000);

export const answerMoveSchema = z.object({
  type: z.literal('answer'),
  typed: storableText.min(1).max(MAX_TYPED_LENGTH),
  firstKeyMs: playingTimeSchema,
  lastKeyMs: playingTimeSchema,
});
