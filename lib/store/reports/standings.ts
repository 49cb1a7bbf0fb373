import { z } from 'zod';
import { median } from '@/lib/progress/lists';
import { countsColumn } from '../database/columns';
import { queryBulkRows, sql } from '../database/sql';
import { OF_THIS_RESULT } from '../results/results';
import { accuracy, ALL_TIMES } from './figures';
import { type Grade, GRADE_COLUMNS, gradeColumns, RESULTS, toGrade } from './held-grades';
import { type Cohort, ofCohort } from './pupils';

export const totals = accuracy.extend({
  roundsFinished: z.number(),
  bestTimeMs: z.number().nullable(),
  bestScore: z.number().nullable(),
});

const figures = totals.extend({
  /** Whether the game keeps a score, which then stands in for the time. */
  scored: z.boolean(),
  counts: countsColumn,
  playedAt: z.coerce.date().nullable(),
});

const standingRow = figures.extend({
  ...gradeColumns.shape,
  id: z.string(),
  timesMs: z.array(z.number()),
});

/** All of one pupil's rounds of one activity, unfinished ones included. */
export interface PupilStanding extends z.infer<typeof figures> {
  medianAnswerMs: number | null;
  grade: Grade;
}

interface Standings {
  /** By enrolment. A pupil who has not started has none. */
  byPupil: Map<string, PupilStanding>;
  /** Over all the cohort's first tries. */
  medianAnswerMs: number | null;
}

export async function readStandings(cohort: Cohort): Promise<Standings> {
  const rows = await queryBulkRows(
    standingRow,
    sql`SELECT enrolment_id AS id, ${GRADE_COLUMNS}, rounds_finished AS "roundsFinished",
        best_time_ms AS "bestTimeMs", best_score AS "bestScore", asked, "rightFirstTry", scored, "playedAt",
        (SELECT ${ALL_TIMES} FROM question_summaries WHERE ${OF_THIS_RESULT}) AS "timesMs",
        (SELECT coalesce(json_object_agg(key, total), '{}') FROM (
          SELECT key, sum(value::float8) AS total
          FROM unnest(played.counts) AS counts, jsonb_each(counts) GROUP BY key
        ) totals) AS counts
      FROM ${RESULTS} CROSS JOIN LATERAL (
        SELECT coalesce(sum(asked), 0)::int AS asked,
          coalesce(sum(right_first_try), 0)::int AS "rightFirstTry",
          max(played_at) AS "playedAt", count(score) > 0 AS scored,
          array_agg(counts) FILTER (WHERE counts <> '{}') AS counts
        FROM rounds WHERE ${OF_THIS_RESULT}
      ) played
      WHERE ${ofCohort(cohort)}`,
  );
  const byPupil = new Map<string, PupilStanding>();
  for (const row of rows) {
    const medianAnswerMs = median(row.timesMs);
    byPupil.set(row.id, { ...figures.parse(row), medianAnswerMs, grade: toGrade(row) });
  }
  const allTimesMs = ([] as number[]).concat(...rows.map((row) => row.timesMs));
  return { byPupil, medianAnswerMs: median(allTimesMs) };
}
