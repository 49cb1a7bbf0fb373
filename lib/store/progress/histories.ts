import { notFound } from '@/lib/base/refusal';
import { type Accommodations, accommodationsFor } from '@/lib/progress/accommodations';
import type { Limits } from '@/lib/progress/mastery';
import type { FactHistory } from '@/lib/progress/tries';
import { pool } from '../database/client';
import type { Scope } from './scope';
import { factHistorySql, factOfAnswerSql, wholeFactHistorySql } from './summaries';

export interface PupilHistory {
  id: string;
  courseId: string;
  limits: Limits;
  histories: FactHistory[];
}

interface Row {
  id: string;
  courseId: string;
  fluentWithinMs: number;
  forCourse: Partial<Accommodations>;
  forPupil: Partial<Accommodations>;
  histories: FactHistory[];
}

const withHistories = (facts: string): string => `
  SELECT enrolment.id, course.id AS "courseId",
    coalesce(enrolment.fluent_within_ms, course.fluent_within_ms) AS "fluentWithinMs",
    course.accommodations AS "forCourse", enrolment.accommodations AS "forPupil",
    (SELECT coalesce(json_agg(fact), '[]') FROM (${facts}) fact) AS histories
  FROM enrolments enrolment JOIN courses course ON course.id = enrolment.course_id
  WHERE enrolment.id = ANY($1::uuid[])`;

const FROM_SUMMARIES = withHistories(`
  SELECT operation, a, b, asked, correct, tries FROM fact_summaries
  WHERE enrolment_id = enrolment.id AND scope_id = coalesce($2::uuid, course.id)`);

// A summary knows only the present, so this costs as much as had been answered by then.
const fromAnswers = (history: string): string =>
  withHistories(`
    SELECT operation, ${factOfAnswerSql.a} AS a, ${factOfAnswerSql.b} AS b, ${history}
    FROM answers answer
    WHERE enrolment_id = enrolment.id AND answered_at < $3
      AND ($2::uuid IS NULL OR activity_id = $2) AND try = 1 AND operation IS NOT NULL
    GROUP BY 1, 2, 3`);

function toPupilHistory({ fluentWithinMs, forCourse, forPupil, ...row }: Row): PupilHistory {
  return {
    ...row,
    limits: { fluentWithinMs, accommodations: accommodationsFor(forCourse, forPupil) },
  };
}

async function queryHistories(sql: string, values: unknown[]): Promise<PupilHistory[]> {
  return (await pool().query<Row>(sql, values)).rows.map(toPupilHistory);
}

/** As they stood when the scope's days ended. Its first day plays no part, so a date has one map. */
export function readHistories({ enrolmentIds, activityId, until }: Scope): Promise<PupilHistory[]> {
  return until && until < new Date()
    ? queryHistories(fromAnswers(factHistorySql), [enrolmentIds, activityId, until])
    : queryHistories(FROM_SUMMARIES, [enrolmentIds, activityId]);
}

/** With every first try before `until`, from which the map of any earlier moment can be drawn. */
export function readWholeHistories(
  enrolmentIds: string[],
  activityId: string | null,
  until: Date,
): Promise<PupilHistory[]> {
  return queryHistories(fromAnswers(wholeFactHistorySql), [enrolmentIds, activityId, until]);
}

/** One person's whole history in their course. */
export async function readOwnHistory(enrolmentId: string): Promise<PupilHistory> {
  const values = [[enrolmentId], null];
  const { rows } = await pool().query<Row>({ name: 'read-history', text: FROM_SUMMARIES, values });
  if (!rows[0]) throw notFound('pupil');
  return toPupilHistory(rows[0]);
}
