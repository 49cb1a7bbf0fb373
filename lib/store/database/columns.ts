import { z } from 'zod';
import { Role } from '../generated/enums';

// Columns that the rows of several queries have.

export const roleColumn = z.enum(Role);

/** A course or an enrolment stores only what differs from the level above. */
export const accommodationsColumn = z
  .object({
    hideClock: z.boolean(),
    timeFactor: z.number().nullable(),
    readAloud: z.boolean(),
    largeText: z.boolean(),
    noSteering: z.boolean(),
  })
  .partial();

export const countsColumn = z.record(z.string(), z.number());
