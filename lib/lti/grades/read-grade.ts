import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Delivery } from '@/lib/store/lti/deliveries';
import type { Services } from '../ltijs';
import { isWebPage } from '../outgoing';
import { causeOf, isFromTokenUrl, replyOf } from './causes';
import { SCORE_MAXIMUM } from './score';

const resultsSchema = z.array(
  z.object({
    userId: z.coerce.string(),
    resultScore: z.number().nullish(),
    resultMaximum: z.number().nullish(),
  }),
);

const pointsSchema = z.object({ scoreMaximum: z.number() });

/** Moodle keeps five decimals of a point. */
const ROUNDING = 1e-4;

export const isSameGrade = (one: number, other: number): boolean =>
  Math.abs(one - other) < ROUNDING;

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

/**
 * Once a teacher sets a status such as "not late", Canvas takes the number that we posted for a mark
 * in the column's points. In a column of 10, our 60% then reads as 600%.
 */
async function asPosted(
  service: Services['grades'],
  column: string,
  found: number,
  { ownGrades, keptGrade }: Delivery,
): Promise<number> {
  const known = keptGrade === null ? ownGrades : [...ownGrades, keptGrade];
  if (known.length === 0 || known.some((grade) => isSameGrade(grade, found))) return found;
  const lineItem = await service.getLineItemById({}, column).catch((error: unknown) => {
    // A column that was made under an earlier developer key takes scores, but cannot be read.
    if (replyOf(error)?.status !== 412) throw error;
  });
  const points = pointsSchema.safeParse(lineItem).data?.scoreMaximum || SCORE_MAXIMUM;
  return known.find((grade) => isSameGrade(grade, (found * points) / SCORE_MAXIMUM)) ?? found;
}

/** Throws whatever may pass, so that a grade waits sooner than go unchecked. */
export async function readGrade(
  service: Services['grades'],
  column: string,
  delivery: Delivery,
  hasNewToken: boolean,
): Promise<FoundGrade> {
  const { lms, sub, isCanvas } = delivery;
  if (denying.has(lms.id)) return 'unreadable';
  const reply = await service.getScores({}, column, { userId: sub }).catch((error: unknown) => {
    if (!isDenial(error, delivery, hasNewToken)) throw error;
  });
  const results = resultsSchema.safeParse(reply?.scores).data;
  if (!results) return 'unreadable';
  // Canvas always heeds the filter, but names a merged account by its new id.
  const result = results.find(({ userId }) => isCanvas || userId === sub);
  const [score, maximum] = [result?.resultScore, result?.resultMaximum ?? 1];
  if (typeof score !== 'number' || maximum <= 0) return null;
  return isCanvas ? asPosted(service, column, score / maximum, delivery) : score / maximum;
}
