import { z } from 'zod';

export const YEARS = { first: 2000, last: 2099 };

function isInYears(moment: string): boolean {
  const year = new Date(moment).getUTCFullYear();
  return year >= YEARS.first && year <= YEARS.last;
}

/** Any ISO 8601 moment, rewritten in UTC so that two of them compare as text. */
export const momentSchema = z.iso
  .datetime({ offset: true, error: 'date-incomplete', abort: true })
  .refine(isInYears, 'date-out-of-range')
  .transform((moment) => new Date(moment).toISOString());

export const datesSchema = z
  .object({
    dueAt: momentSchema.nullable().default(null),
    lockAt: momentSchema.nullable().default(null),
  })
  .refine(({ dueAt, lockAt }) => !dueAt || !lockAt || dueAt <= lockAt, 'closes-before-due');
