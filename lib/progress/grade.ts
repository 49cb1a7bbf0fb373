import { z } from 'zod';

export const MEASURES = ['accuracy', 'completion', 'speed'] as const;
export const COUNTED_ROUNDS = ['best', 'latest', 'mean'] as const;

export const MAX_LIMIT_SECONDS = 60;
export const MAX_REQUIRED_ROUNDS = 100;

export const gradingSchema = z.object({
  /** Right at first try; merely finished; or right at first try within `limitSeconds`. */
  measure: z.enum(MEASURES).default('accuracy'),
  limitSeconds: z.int().min(1).max(MAX_LIMIT_SECONDS).default(6),
  counted: z.enum(COUNTED_ROUNDS).default('best'),
  requiredRounds: z.int().min(1).max(MAX_REQUIRED_ROUNDS).default(1),
});

export type Grading = z.infer<typeof gradingSchema>;

export interface Tally {
  finished: boolean;
  progress: number;
  carriesOver: boolean;
  asked: number;
  /** Answers that earn credit under the measure: right at first try, and in time if that counts. */
  credited: number;
}

// Tenths that add up to 0.999… have met the goal.
const isWhole = (tally: Tally): boolean => tally.progress > 1 - 1e-9;

/** Rounds whose progress carries over count as one, up to the round that meets the goal. */
function joinCarriedRounds(rounds: readonly Tally[]): Tally[] {
  const joined: Tally[] = [];
  for (const round of rounds) {
    const last = joined.at(-1);
    if (round.carriesOver && last?.carriesOver && !isWhole(last)) {
      last.progress += round.progress;
      last.asked += round.asked;
      last.credited += round.credited;
    } else if (round.progress > 0) {
      joined.push({ ...round });
    }
  }
  return joined;
}

function mark(tally: Tally, { measure }: Grading): number {
  const share = measure === 'completion' || tally.asked === 0 ? 1 : tally.credited / tally.asked;
  return isWhole(tally) ? share : tally.progress * share;
}

/**
 * The grade from 0 to 1 for rounds in the order played, or null before any counts. Each required
 * round that is missing counts as 0.
 */
export function gradeRounds(rounds: readonly Tally[], grading: Grading): number | null {
  const { counted, requiredRounds } = grading;
  const tallies = joinCarriedRounds(rounds);
  const last = tallies.at(-1);
  if (!last) return null;
  // Playing on after the goal is met must not pull down a latest or mean grade.
  const mayGoOn = !isWhole(last) && (last.carriesOver || !last.finished);
  const isSpare = mayGoOn && tallies.length > requiredRounds;
  if (isSpare && counted !== 'best') tallies.pop();

  const marks = tallies.map((tally) => mark(tally, grading));
  if (counted === 'best') marks.sort((first, second) => first - second);
  const taken = counted === 'mean' ? marks : marks.slice(-requiredRounds);
  return taken.reduce((sum, value) => sum + value, 0) / Math.max(taken.length, requiredRounds);
}
