import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Delivery } from '@/lib/store/lti/deliveries';
import type { Services } from '../ltijs';
import { isWebPage } from '../outgoing';
import { causeOf, isFromTokenUrl, replyOf } from './causes';

const resultsSchema = z.array(
  z.object({
    userId: z.coerce.string(),
    resultScore: z.number().nullish(),
    resultMaximum: z.number().nullish(),
  }),
);

/** LMSs that have just denied us the scope, which is not asked for again with every grade. */
const denying = new LRUCache<string, true>({ max: 1000, ttl: 60_000 });

/** What the column holds for the pupil, as a share of its maximum, or null for no grade. */
export type FoundGrade = number | null | 'unreadable';

/** Whether the LMS will not show results, as opposed to a fault that may pass. */
function isDenial(error: unknown, { lms }: Delivery, hasNewToken: boolean): boolean {
  const reply = replyOf(error);
  // ltijs parses the reply itself, and an LMS with no such service may send an empty one.
  if (!reply) return error instanceof SyntaxError;
  if (isFromTokenUrl(error, lms.tokenUrl)) {
    if (reply.body.includes('invalid_scope')) denying.set(lms.id, true);
    return denying.has(lms.id);
  }
  if (reply.status === 401) return hasNewToken;
  if (reply.status >= 500) return reply.status === 501;
  return !isWebPage(reply.body) && !['outage', 'throttled'].includes(causeOf(reply));
}

/** Throws whatever may pass, so that a grade waits sooner than go unchecked. */
export async function readGrade(
  service: Services['grades'],
  column: string,
  delivery: Delivery,
  hasNewToken: boolean,
): Promise<FoundGrade> {
  const { lms, sub } = delivery;
  if (denying.has(lms.id)) return 'unreadable';
  const reply = await service.getScores({}, column, { userId: sub }).catch((error: unknown) => {
    if (!isDenial(error, delivery, hasNewToken)) throw error;
  });
  const results = resultsSchema.safeParse(reply?.scores).data;
  if (!results) return 'unreadable';
  const result = results.find(({ userId }) => userId === sub);
  const [score, maximum] = [result?.resultScore, result?.resultMaximum ?? 1];
  return typeof score === 'number' && maximum > 0 ? score / maximum : null;
}
