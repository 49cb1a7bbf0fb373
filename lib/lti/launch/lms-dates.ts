import { z } from 'zod';
import { momentSchema } from '@/lib/progress/dates-schema';
import type { LmsDates } from '@/lib/store/lti/dates';
import { ifUsable } from '../text';

/**
 * Canvas leaves a date that is not set as the variable's name, just as any LMS does with a variable
 * that it doesn't know. The assignment's id tells the two apart.
 */
export const DATE_FIELDS = {
  assignment_id: '$Canvas.assignment.id',
  due_at: '$Canvas.assignment.dueAt.iso8601',
  lock_at: '$Canvas.assignment.lockAt.iso8601',
  all_due_ats: '$Canvas.assignment.allDueAts.iso8601',
};

const momentOrNone = z.union([momentSchema, z.literal('').transform(() => null)]);

/** Those fields, as they arrive in the custom claim. */
export const dateFields = {
  assignment_id: ifUsable(z.union([z.number(), z.string().regex(/^\d+$/)])),
  due_at: ifUsable(momentSchema),
  lock_at: ifUsable(momentSchema),
  all_due_ats: ifUsable(
    z
      .string()
      .transform((list) => list.split(','))
      .pipe(z.array(momentOrNone)),
  ),
};

/** Undefined unless the LMS keeps this link's dates. */
export function lmsDatesIn(custom?: z.infer<z.ZodObject<typeof dateFields>>): LmsDates | undefined {
  if (custom?.assignment_id === undefined) return undefined;
  const own = { dueAt: custom.due_at ?? null, lockAt: custom.lock_at ?? null };
  // Canvas brings its list up to date a little after an edit, and until then it lacks the new date.
  const isCurrent = custom.all_due_ats?.includes(own.dueAt);
  return { own, dueAts: isCurrent ? custom.all_due_ats : undefined };
}
