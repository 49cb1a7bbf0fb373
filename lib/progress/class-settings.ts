import { z } from 'zod';

export const FLUENCY_SECONDS = { min: 1, max: 60 };
export const TIME_FACTORS = [1, 1.5, 2, 3, null] as const;
export const SWITCHES = ['hideClock', 'readAloud', 'largeText', 'noSteering'] as const;

/** What a teacher sets for the class or one pupil. Whatever is left out follows the level above. */
export const settingsSchema = z.strictObject({
  fluentWithinMs: z
    .int()
    .min(FLUENCY_SECONDS.min * 1000)
    .max(FLUENCY_SECONDS.max * 1000)
    .optional(),
  timeFactor: z.literal(TIME_FACTORS).optional(),
  hideClock: z.boolean().optional(),
  readAloud: z.boolean().optional(),
  largeText: z.boolean().optional(),
  noSteering: z.boolean().optional(),
});

export type Settings = z.infer<typeof settingsSchema>;
