import { z } from 'zod';
import { publicSeedSchema } from '@/lib/games/public-seed';
import { GAME_IDS, gameById } from '@/lib/games/registry';
import { DEFAULT_SOURCE, sourceSchema } from '@/lib/questions/source';
import { storableText } from '@/lib/questions/storable-text';
import { datesSchema } from './dates-schema';
import { gradingSchema } from './grade';

export const MAX_TITLE_LENGTH = 200;

/** All that a teacher decides about an activity. Everything but the title has a default. */
export const activityPlanSchema = z
  .object({
    title: storableText.trim().min(1, 'no-title').max(MAX_TITLE_LENGTH),
    game: z.enum(GAME_IDS).default('maze'),
    settings: z.unknown().default({}),
    source: sourceSchema.default(DEFAULT_SOURCE),
    grading: gradingSchema.prefault({}),
    classSeed: publicSeedSchema.nullable().default(null),
    leaderboard: z.boolean().default(false),
    dates: datesSchema.prefault({}),
  })
  .transform((plan, context) => {
    const game = gameById(plan.game);
    const settings = game.settingsSchema.safeParse(plan.settings);
    if (!settings.success) {
      for (const { message, path } of settings.error.issues) {
        context.addIssue({ code: 'custom', message, path: ['settings', ...path] });
      }
      return z.NEVER;
    }
    // Choices left over from another game in the picker must not act on this one.
    const asksQuestions = game.deck(settings.data) !== null;
    const isTimedInVain = !asksQuestions && plan.grading.measure === 'speed';
    return {
      ...plan,
      settings: settings.data,
      source: asksQuestions ? plan.source : DEFAULT_SOURCE,
      grading: isTimedInVain ? { ...plan.grading, measure: 'accuracy' as const } : plan.grading,
      classSeed: game.seed === 'public' ? plan.classSeed : null,
    };
  });

export type ActivityPlan = z.output<typeof activityPlanSchema>;
