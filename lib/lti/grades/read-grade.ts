import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Delivery } from '@/lib/store/lti/deliveries';
import type { Services } from '../ltijs';
import { isWebPage } from '../outgoing';
import { causeOf, replyOf } from './causes';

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

/** Throws whatever may pass, so that a grade waits sooner than go unchecked. */
export async function readGrade(
  service: Services['grades'],
  column: string,
  { lms, sub }: Delivery,
  hasNewToken: boolean,
): Promise<FoundGrade> {
  if (denying.has(lms.id)) return 'unreadable';
  try {
    const { scores } = await service.getScores({}, column, { userId: sub });
    const result = resultsSchema.parse(scores).find(({ userId }) => userId === sub);
    const [score, maximum] = [result?.resultScore, result?.resultMaximum ?? 1];
    return typeof score === 'number' && maximum > 0 ? score / maximum : null;
  } catch (error) {
    if (error instanceof z.ZodError && error.issues.some(({ path }) => path[0] !== 'token')) {
      return 'unreadable';
    }
    const reply = replyOf(error);
    if (!reply || isWebPage(reply.body)) throw error;
    const mayPass = reply.status >= 500 || ['outage', 'throttled'].includes(causeOf(reply));
    if (mayPass || (reply.status === 401 && !hasNewToken)) throw error;
    if (reply.body.includes('invalid_scope')) denying.set(lms.id, true);
    return 'unreadable';
  }
}
