// Apart from grade.ts, whose schema would bring zod into the player.

/** Where a pupil stands toward the teacher's goal. */
export interface GoalStanding {
  /** How many times it has been met. Each is one of the required rounds. */
  met: number;
  /** The share of it that earlier games have made since, from 0 up to but short of 1. */
  carried: number;
}

export interface GoalProgress {
  progress: number;
  carriesOver: boolean;
}

export const GOAL_UNTOUCHED: GoalStanding = { met: 0, carried: 0 };

// Tenths that add up to 0.999… have met the goal.
export const isWhole = (progress: number): boolean => progress > 1 - 1e-9;

/** The round that finishes the work, by meeting the goal for the last of the times required. */
export function completingRound<Round extends GoalProgress>(
  rounds: readonly Round[],
  requiredRounds: number,
): Round | undefined {
  let goal = GOAL_UNTOUCHED;
  return rounds.find((round) => (goal = goalAfter(goal, round)).met >= requiredRounds);
}

/** What a round makes beyond the goal is not carried into the next. */
export function goalAfter(
  before: GoalStanding,
  { progress, carriesOver }: GoalProgress,
): GoalStanding {
  if (progress === 0) return before;
  const total = progress + (carriesOver ? before.carried : 0);
  if (isWhole(total)) return { met: before.met + 1, carried: 0 };
  return { met: before.met, carried: carriesOver ? total : 0 };
}
