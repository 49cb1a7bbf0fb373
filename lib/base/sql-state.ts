import { z } from 'zod';

// pg puts the code on the error. Prisma wraps its adapter's error, or at a commit throws it bare.
const adapterError = z
  .object({ cause: z.object({ originalCode: z.string() }) })
  .transform(({ cause }) => cause.originalCode);
const errorCode = z.union([
  z
    .object({ meta: z.object({ driverAdapterError: adapterError }) })
    .transform(({ meta }) => meta.driverAdapterError),
  adapterError,
  z.object({ code: z.string() }).transform(({ code }) => code),
]);

/** Postgres's five-character code for an error that came through pg or Prisma, or else its own. */
export const sqlState = (error: unknown): string | undefined => errorCode.safeParse(error).data;
