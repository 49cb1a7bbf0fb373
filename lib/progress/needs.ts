import { describeFact } from '@/lib/questions/arithmetic';
import type { Fact } from '@/lib/questions/question';
import { factState, isQuick, isRight, latest } from './mastery';
import { ANOTHER_DAY_MINUTES, DAY_MINUTES, LATEST_TRIES, type Try } from './tries';

const LONGEST_REST_MINUTES = 30 * DAY_MINUTES;
/** A fact that gave trouble is asked each day until it has been quick this many times running. */
const SETTLING_RUN = 3;

/** What one fact asks of the next round. */
export interface Need {
  fact: Fact;
  /**
   * - `missed`: on the last day that it was asked, and not yet asked today
   * - `weak`, `slow`, `settling`: being learned, from the furthest off to the nearest
   * - `resting`: known
   * - `check`: never asked, and taken as known
   * - `unmet`: never asked
   */
  group: 'missed' | 'weak' | 'slow' | 'settling' | 'resting' | 'check' | 'unmet';
  /** The lowest in a group goes first. */
  order: number;
  triesToday: number;
  /** The pupil has not answered it rightly before today, nor at today's first try. */
  isNew: boolean;
}

/** Right time after time, on more than one day. Some children are sure long before they are quick. */
function isSteady(tries: readonly Try[]): boolean {
  const recent = latest(tries, LATEST_TRIES);
  const lasted = (recent.at(-1)?.[0] ?? 0) - (recent[0]?.[0] ?? 0);
  return recent.length === LATEST_TRIES && recent.every(isRight) && lasted >= ANOTHER_DAY_MINUTES;
}

/** Known well enough to build on, which is sooner than fluent. */
export function isSecure(tries: readonly Try[], limitMs: number): boolean {
  return ['fluent', 'nearly'].includes(factState(tries, limitMs)) || isSteady(tries);
}

/** The need of a fact that has been asked. `now` is a minute, as in a `Try`. */
export function needOf(fact: Fact, tries: readonly Try[], limitMs: number, now: number): Need {
  const recent = latest(tries, LATEST_TRIES);
  const since = (minute: number): Try[] =>
    recent.filter(([then]) => minute - then < ANOTHER_DAY_MINUTES);
  const triesToday = since(now).length;
  const lastAt = recent.at(-1)?.[0] ?? now;
  const waited = now - lastAt;
  const before = tries.length - triesToday;
  // One that is missed day after day stops being new, or a few such would bar the way for good.
  const isNew = before < LATEST_TRIES && !tries.slice(0, before + 1).some(isRight);
  const need = (group: Need['group'], order: number): Need => ({
    fact,
    group,
    order,
    triesToday,
    isNew,
  });

  if (triesToday === 0 && !since(lastAt).every(isRight)) return need('missed', waited);
  if (factState(tries, limitMs) === 'weak') return need('weak', triesToday * DAY_MINUTES - waited);
  if (!isSecure(tries, limitMs)) return need('slow', triesToday * DAY_MINUTES - waited);

  const run = recent.slice(recent.findLastIndex((attempt) => !isQuick(attempt, limitMs)) + 1);
  const wasTroubled = run.length < recent.length && !isSteady(tries);
  if (wasTroubled && run.length < SETTLING_RUN)
    return need('settling', triesToday * 10 + run.length);

  // It rests twice as long as its quick answers have lasted, and longer the easier it is.
  const lasted = lastAt - (run[0]?.[0] ?? lastAt);
  const rest = Math.min(
    Math.max(2 * lasted, (wasTroubled ? 1 : 2) * DAY_MINUTES),
    LONGEST_REST_MINUTES,
  );
  return need('resting', (-(waited + 1) / rest) * describeFact(fact).size);
}
