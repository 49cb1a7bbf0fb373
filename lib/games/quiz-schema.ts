import { z } from 'zod';
import { MAX_TYPED_LENGTH } from '@/lib/questions/question';
import { storableText } from '@/lib/questions/storable-text';
import { MAX_PLAYING_MS } from './game';

export const playingTimeSchema = z.int().min(0).max(MAX_PLAYING_MS);

export const answerMoveSchema = z.object({
  type: z.literal('answer'),
  typed: storableText.min(1).max(MAX_TYPED_LENGTH),
  firstKeyMs: playingTimeSchema,
  lastKeyMs: playingTimeSchema,
});
