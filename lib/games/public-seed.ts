import { z } from 'zod';

/** A number short enough to write on the board or to remember. */
export const publicSeedSchema = z.string().regex(/^\d{1,9}$/, 'bad-seed');
