import { z } from 'zod';

/** Postgres stores neither NUL nor half of a surrogate pair. */
export const storableText = z
  .string()
  .refine((text) => !/[\0\p{Surrogate}]/u.test(text), 'The text holds an unreadable character.');
