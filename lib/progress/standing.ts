import type { Standing } from '@/lib/play/protocol';
import type { Role } from '@/lib/store/people/actor';
import { type Accommodations, accommodationsFor } from './accommodations';
import {
  gradeRounds,
  type Grading,
  latestTally,
  ruleForPupil,
  type Tally,
} from './grade';

interface RoundRow extends Tally {
  elapsedMs: number;
  score: number | null;
  /** Whether play went on after the goal, so that the round's own totals count too much. */
  wentOn: boolean;
  /** Where the totals will not do: the time of each first try that counts, or null for a miss. */
  firstTriesMs: (number | null)[] | null;
}

/** All that a pupil's standing in an activity is worked out from. */
export interface StandingSource {
  role: Role;
  grading: Grading;
  forCourse: Partial<Accommodations>;
  forPupil: Partial<Accommodations>;
  rounds: RoundRow[];
}

/** Gives `rounds` for activity $1 and enrolment $2, in a query that has `activity` in scope. */
export const STANDING_ROUNDS_SQL = `(
  SELECT coalesce(json_agg(round ORDER BY number), '[]') FROM (
    SELECT number, progress, carries_over AS "carriesOver", asked, right_first_try AS credited,
      score, elapsed_ms AS "elapsedMs", finished_at IS NOT NULL AS finished,
      graded_moves IS NOT NULL AS "wentOn",
      CASE WHEN activity.grading->>'measure' = 'speed' OR graded_moves IS NOT NULL THEN ARRAY(
        SELECT CASE WHEN correct THEN last_key_ms END FROM answers
        WHERE round_id = rounds.id AND try = 1 AND move_number < coalesce(graded_moves, move_count)
      ) END AS "firstTriesMs"
    FROM rounds WHERE activity_id = $1 AND enrolment_id = $2
  ) round
)`;

function tallyOf(round: RoundRow, limitSeconds: number | null): Tally {
  const { finished, progress, carriesOver, asked, credited, wentOn, firstTriesMs } = round;
  const tally = { finished, progress, carriesOver, asked, credited };
  if (!firstTriesMs) return tally;
  const inTime = firstTriesMs.filter((ms) => ms !== null && ms / 1000 <= (limitSeconds ?? ms));
  return { ...tally, asked: wentOn ? firstTriesMs.length : asked, credited: inTime.length };
}

export function standingFrom(source: StandingSource): Standing {
  const { rounds, role, grading, forCourse, forPupil } = source;
  const rule = ruleForPupil(grading, accommodationsFor(forCourse, forPupil));
  const tallies = rounds.map((round) => tallyOf(round, rule.limitSeconds));
  // A round that ran out of moves may have ended with neither a score nor a time to beat.
  const finished = rounds.filter(
    (round) => round.finished && (round.score !== null || round.progress > 0),
  );
  const scores = finished.flatMap((round) => round.score ?? []);
  const times = finished.flatMap((round) => (round.score === null ? round.elapsedMs : []));
  return {
    roundsFinished: finished.length,
    bestTimeMs: times.length > 0 ? Math.min(...times) : null,
    bestScore: scores.length > 0 ? Math.max(...scores) : null,
    grade: role === 'pupil' ? gradeRounds(tallies, grading) : null,
    rule,
    latest: latestTally(tallies),
  };
}
