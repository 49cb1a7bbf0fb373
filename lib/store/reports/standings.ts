import { median } from '@/lib/progress/lists';
import { type GradeStatus, gradeStatus } from '@/lib/store/lti/grade-status';
import { pool } from '../database/client';
import type { Group } from './pupils';
import { ALL_TIMES_SQL } from './summaries';

/** A game's own figures, by name. */
export type Counts = Record<string, number>;

export interface Grade {
  /** From 0 to 1. */
  value: number | null;
  status: GradeStatus;
  /** Why the LMS refused it, or what is holding it up. */
  cause: string | null;
}

export interface Totals {
  roundsFinished: number;
  asked: number;
  rightFirstTry: number;
  medianAnswerMs: number | null;
  bestTimeMs: number | null;
  bestScore: number | null;
}

/** All of one pupil's rounds of one activity, unfinished ones included. */
export interface PupilStanding extends Totals {
  /** Whether the game keeps a score, which then stands in for the time. */
  scored: boolean;
  counts: Counts;
  playedAt: Date | null;
  grade: Grade;
}

export interface GradeColumns {
  grade: number | null;
  sentGrade: number | null;
  refusal: string | null;
  delay: string | null;
}

export const GRADE_COLUMNS_SQL = 'grade, sent_grade AS "sentGrade", refusal, delay';

export function toGrade(row: GradeColumns): Grade {
  const status = gradeStatus(row);
  const isUndelivered = status === 'refused' || status === 'waiting';
  return { value: row.grade, status, cause: isUndelivered ? (row.refusal ?? row.delay) : null };
}

interface StandingRow extends GradeColumns {
  id: string;
  figures: Omit<PupilStanding, 'medianAnswerMs' | 'playedAt' | 'grade'>;
  playedAt: Date | null;
  timesMs: number[] | null;
}

const OF_THIS_RESULT = 'activity_id = results.activity_id AND enrolment_id = results.enrolment_id';

const READ_STANDINGS = `
  SELECT enrolment_id AS id, ${GRADE_COLUMNS_SQL}, played.at AS "playedAt",
    (SELECT ${ALL_TIMES_SQL} FROM question_summaries WHERE ${OF_THIS_RESULT}) AS "timesMs",
    json_build_object(
      'roundsFinished', rounds_finished, 'bestTimeMs', best_time_ms, 'bestScore', best_score,
      'asked', coalesce(played.asked, 0),
      'rightFirstTry', coalesce(played.right_first_try, 0), 'scored', played.scores > 0,
      'counts', (
        SELECT coalesce(json_object_agg(key, total), '{}') FROM (
          SELECT key, sum(value::float8) AS total
          FROM unnest(played.counts) AS counts, jsonb_each(counts) GROUP BY key
        ) totals
      )
    ) AS figures
  FROM results CROSS JOIN LATERAL (
    SELECT sum(asked) AS asked, sum(right_first_try) AS right_first_try,
      max(played_at) AS at, count(score) AS scores,
      array_agg(counts) FILTER (WHERE counts <> '{}') AS counts
    FROM rounds WHERE ${OF_THIS_RESULT}
  ) played
  WHERE activity_id = $1 AND enrolment_id = ANY ($2)`;

export interface Standings {
  /** By enrolment. A pupil who has not started has none. */
  byPupil: Map<string, PupilStanding>;
  /** Over all the group's first tries. */
  medianAnswerMs: number | null;
}

export async function readStandings({ activityId, enrolmentIds }: Group): Promise<Standings> {
  const { rows } = await pool().query<StandingRow>(READ_STANDINGS, [activityId, enrolmentIds]);
  const byPupil = new Map<string, PupilStanding>();
  for (const row of rows) {
    const medianAnswerMs = median(row.timesMs ?? []);
    byPupil.set(row.id, {
      ...row.figures,
      medianAnswerMs,
      playedAt: row.playedAt,
      grade: toGrade(row),
    });
  }
  const allTimesMs = ([] as number[]).concat(...rows.map((row) => row.timesMs ?? []));
  return { byPupil, medianAnswerMs: median(allTimesMs) };
}
