import { median } from '@/lib/progress/lists';
import { pool } from '../database/client';
import type { Group } from './pupils';

/** One round number, or a run of them in a long history. */
export interface TrendStep {
  firstRound: number;
  lastRound: number;
  asked: number;
  rightFirstTry: number;
  /** These two are of finished rounds alone. */
  medianTimeMs: number | null;
  medianScore: number | null;
}

interface StepRow extends Omit<TrendStep, 'medianTimeMs' | 'medianScore'> {
  timesMs: number[] | null;
  scores: number[] | null;
}

const MOST_STEPS = 30;

const READ_STEPS = `
  SELECT (min(number) - 1) / $4 * $4 + 1 AS "firstRound", max(number) AS "lastRound",
    sum(asked)::int AS asked, sum(right_first_try)::int AS "rightFirstTry",
    to_json(array_agg(elapsed_ms) FILTER (WHERE finished_at IS NOT NULL)) AS "timesMs",
    to_json(array_agg(score) FILTER (WHERE finished_at IS NOT NULL AND score IS NOT NULL)) AS scores
  FROM rounds
  WHERE activity_id = $1 AND enrolment_id = ANY ($2) AND number <= $3
    AND (asked > 0 OR finished_at IS NOT NULL)
  GROUP BY (number - 1) / $4 ORDER BY 1`;

const READ_LAST_ROUND = `
  SELECT max((SELECT max(number) FROM rounds WHERE activity_id = $1 AND enrolment_id = pupil)) AS last
  FROM unnest($2::uuid[]) pupil`;

/** The highest round number that anyone in the group has reached. */
export async function readLastRound({ activityId, enrolmentIds }: Group): Promise<number> {
  const { rows } = await pool().query<{ last: number | null }>(READ_LAST_ROUND, [
    activityId,
    enrolmentIds,
  ]);
  return rows[0]?.last ?? 0;
}

/** A group's first rounds, then their second, and so on up to `lastRound`. */
export async function readTrend(group: Group, lastRound: number): Promise<TrendStep[]> {
  const roundsPerStep = Math.max(1, Math.ceil(lastRound / MOST_STEPS));
  const values = [group.activityId, group.enrolmentIds, lastRound, roundsPerStep];
  const { rows } = await pool().query<StepRow>(READ_STEPS, values);
  return rows.map(({ timesMs, scores, ...step }) => ({
    ...step,
    medianTimeMs: median(timesMs ?? []),
    medianScore: median(scores ?? []),
  }));
}
