import { z } from 'zod';
import type { Game } from '../game';
import { answerMoveSchema, quizPolicySchema } from '../quiz-schema';
import { DIRECTIONS } from './board';
import { type MazeMove, mazeRules, type MazeSettings, type MazeState, OBJECT_RANGE } from './rules';

export const maze: Game<MazeSettings, MazeMove, MazeState> = {
  ...mazeRules,
  version: 2,
  seed: 'public',
  settingsSchema: z.object({
    objects: z.int().min(OBJECT_RANGE.min).max(OBJECT_RANGE.max).default(9),
    quiz: quizPolicySchema.optional(),
  }),
  moveSchema: z.discriminatedUnion('type', [
    z.object({
      type: z.literal('walk'),
      direction: z.enum(DIRECTIONS),
      passing: z.literal(true).optional(),
    }),
    answerMoveSchema,
  ]),
  deck: ({ objects }) => ({ count: objects, oneTable: true }),
};
