import { z } from 'zod';
import { OPERATIONS } from '@/lib/questions/skills/operations/sum';
import type { Game } from '../game';
import { answerMoveSchema, playingTimeSchema } from '../quiz-schema';
import { placementRules } from './rules';
import {
  MOST_QUESTIONS,
  type PlacementMove,
  type PlacementSettings,
  type PlacementState,
} from './state';
import type { Syllabus } from './syllabus';

export const PLACEMENT_MS = 180_000;

const TIMES_TABLES: Syllabus = {
  add: [],
  subtract: [],
  multiply: ['', '', ...Array<string>(11).fill('..===========')],
  divide: [],
};

export const placement: Game<PlacementSettings, PlacementMove, PlacementState> = {
  ...placementRules,
  version: 1,
  seed: 'public',
  settingsSchema: z.object({
    syllabus: z.record(z.enum(OPERATIONS), z.array(z.string())).default(TIMES_TABLES),
    questions: z.int().min(1).max(MOST_QUESTIONS).default(MOST_QUESTIONS),
    allowedMs: playingTimeSchema.nullable().default(PLACEMENT_MS),
    quickMs: playingTimeSchema.nullable().default(3000),
  }),
  moveSchema: z.discriminatedUnion('type', [
    z.object({ type: z.literal('copy'), firstKeyMs: playingTimeSchema }),
    z.object({ type: z.literal('pass'), afterMs: playingTimeSchema }),
    answerMoveSchema,
  ]),
  deck: () => null,
};
