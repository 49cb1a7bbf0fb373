import type { Answer } from '../game';
import type { Mark, PlacementState } from './state';

/** How long most children take to read a number and find its first key. */
const USUAL_COPY_MS = 1000;
const MOST_TYPING_ALLOWANCE_MS = 2500;
/** A longer pause between two keys is thinking. */
const KEY_MS = 1500;
/** A question left for so long was a break, and its answer may be anyone's. */
const BREAK_MS = 30_000;

/** How much later than most this pupil's first key comes, going by the warm-up. */
export function typingAllowanceMs({ warmUp }: PlacementState): number {
  const times = [...warmUp.firstKeyMs].sort((first, second) => first - second);
  // The lower median, since the first number includes reading what to do.
  const usualMs = times[Math.floor((times.length - 1) / 2)] ?? 0;
  return Math.min(Math.max(0, usualMs - USUAL_COPY_MS), MOST_TYPING_ALLOWANCE_MS);
}

export const isUnanswered = (mark: Mark): boolean => mark === 'missed' || mark === 'passed';

export function markOf(state: PlacementState, answer: Answer, wasGuessing: boolean): Mark {
  const { typed, correct, firstKeyMs, lastKeyMs } = answer;
  if (typed === '') return 'passed';
  if (!correct) return 'missed';
  if (wasGuessing || lastKeyMs > BREAK_MS) return 'unclear';
  const allowanceMs = typingAllowanceMs(state);
  const typingMs = Math.min(lastKeyMs - firstKeyMs, (typed.length - 1) * (KEY_MS + allowanceMs));
  const recallMs = lastKeyMs - typingMs - allowanceMs;
  return recallMs <= (state.settings.quickMs ?? Infinity) ? 'quick' : 'slow';
}
