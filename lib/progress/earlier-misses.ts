import type { Fact } from '@/lib/questions/question';
import { groupBy } from './lists';
import { ANOTHER_DAY_MINUTES, factKey } from './tries';

/** Any try, hinted and returning ones included. */
export interface LatestAnswer extends Fact {
  minute: number;
  correct: boolean;
}

/** More would hold up the round that the teacher set. */
const MOST_IN_A_DAY = 3;

/** The minute of a fact's latest miss, unless it has been met on another day since. */
function unsettledSince(newestFirst: readonly LatestAnswer[]): number | undefined {
  const missedAt = newestFirst.find(({ correct }) => !correct)?.minute;
  const metAt = newestFirst[0]?.minute ?? 0;
  return missedAt !== undefined && metAt - missedAt < ANOTHER_DAY_MINUTES ? missedAt : undefined;
}

/** The facts of this range that were missed on an earlier day, and are to return first today. */
export function earlierMisses(
  newestFirst: readonly LatestAnswer[],
  range: readonly Fact[],
  now: number,
): Fact[] {
  const isToday = ({ minute }: LatestAnswer): boolean => now - minute < ANOTHER_DAY_MINUTES;
  const metToday = new Set(newestFirst.filter(isToday).map(factKey));
  const earlier = groupBy(
    newestFirst.filter((answer) => !isToday(answer)),
    factKey,
  );
  // Those met today still take up their places, so a later round brings no further ones.
  return range
    .map((fact) => ({ fact, since: unsettledSince(earlier.get(factKey(fact)) ?? []) ?? 0 }))
    .filter(({ since }) => since > 0)
    .sort((first, second) => second.since - first.since)
    .slice(0, MOST_IN_A_DAY)
    .map(({ fact }) => fact)
    .filter((fact) => !metToday.has(factKey(fact)));
}
