import type { Fact } from '@/lib/questions/question';
import {
  ANOTHER_DAY_MINUTES,
  type FactHistory,
  factKey,
  LATEST_TRIES,
  SLOWEST_KEY_MS,
  type Try,
} from './tries';

/** A first try, as it was typed. */
export interface TypedTry {
  minute: number;
  typed: string;
  correct: boolean;
  firstKeyMs: number;
  lastKeyMs: number;
}

function tryOf({ minute, typed, correct, firstKeyMs, lastKeyMs }: TypedTry): Try {
  const [typingMs, laterKeys] = [lastKeyMs - firstKeyMs, typed.length - 1];
  const recallMs = lastKeyMs - Math.min(typingMs, laterKeys * SLOWEST_KEY_MS);
  const keyGapMs = correct && laterKeys > 0 ? Math.trunc(typingMs / laterKeys) : 0;
  return [minute, recallMs, correct ? 1 : 0, keyGapMs];
}

/** The whole history of each fact, from one pupil's first tries, oldest first. */
export function historiesOf(firstTries: readonly (TypedTry & { fact: Fact })[]): FactHistory[] {
  const histories = new Map<string, FactHistory>();
  for (const typed of firstTries) {
    const key = factKey(typed.fact);
    const history = histories.get(key) ?? { ...typed.fact, asked: 0, correct: 0, tries: [] };
    histories.set(key, history);
    history.asked++;
    history.correct += Number(typed.correct);
    history.tries.push(tryOf(typed));
  }
  return [...histories.values()];
}

/**
 * Only the tries that can decide a fact's state under some limit: the first, the latest few, each
 * fastest so far, and each that first proved fluency at a lower limit than any before it.
 */
export function thinTries(tries: readonly Try[]): Try[] {
  const records: Try[] = [];
  let fluentWithinMs = Infinity;
  const fastestBy = (minute: number): number =>
    records.findLast(([then]) => then <= minute)?.[1] ?? Infinity;
  return tries.filter((attempt, index) => {
    const [minute, recallMs, right] = attempt;
    const provesMs = Math.max(recallMs, fastestBy(minute - ANOTHER_DAY_MINUTES));
    const isRecord = right === 1 && recallMs < fastestBy(Infinity);
    const proves = right === 1 && provesMs < fluentWithinMs;
    if (isRecord) records.push(attempt);
    if (proves) fluentWithinMs = provesMs;
    return isRecord || proves || index === 0 || index >= tries.length - LATEST_TRIES;
  });
}

export const thinned = (history: FactHistory): FactHistory => ({
  ...history,
  tries: thinTries(history.tries),
});
