import { z } from 'zod';
import { MAX_TYPED_LENGTH } from '@/lib/questions/question';
import { storableText } from '@/lib/questions/storable-text';
import { MAX_PLAYING_MS } from './game';
import type { QuizPolicy } from './quiz-policy';

export const playingTimeSchema = z.int().min(0).max(MAX_PLAYING_MS);

export const answerMoveSchema = z.object({
  type: z.literal('answer'),
  typed: storableText.max(MAX_TYPED_LENGTH),
  firstKeyMs: playingTimeSchema,
  lastKeyMs: playingTimeSchema,
});

export const quizPolicySchema: z.ZodType<Partial<QuizPolicy>> = z
  .object({
    tries: z.int().min(1).max(9).nullable(),
    revealAfter: z.int().min(1).max(9).nullable(),
    judgedAsTyped: z.boolean(),
    timeLimitMs: z.int().min(1000).max(600_000).nullable(),
    // Each waits in the round's state, which must stay small.
    returnsAfter: z.array(z.int().min(1).max(15)).max(3),
  })
  .partial();
