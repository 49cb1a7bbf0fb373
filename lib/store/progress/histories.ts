import { type Accommodations, accommodationsFor } from '@/lib/progress/accommodations';
import type { Limits } from '@/lib/progress/mastery';
import type { FactHistory } from '@/lib/progress/tries';
import { pool } from '../database';
import { notFound } from '../refusal';
import { rangeValues } from '../reports/date-range';
import { factHistorySql, factOfAnswerSql } from '../summaries';
import type { Scope } from './scope';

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

// No summary can serve every choice of days, so this costs as much as was answered on them.
const FROM_ANSWERS = withHistories(`
  SELECT operation, ${factOfAnswerSql.a} AS a, ${factOfAnswerSql.b} AS b, ${factHistorySql}
  FROM answers answer
  WHERE enrolment_id = enrolment.id AND answered_at >= $3 AND answered_at < $4
    AND ($2::uuid IS NULL OR activity_id = $2) AND try = 1 AND operation IS NOT NULL
  GROUP BY 1, 2, 3`);

function toPupilHistory({ fluentWithinMs, forCourse, forPupil, ...row }: Row): PupilHistory {
  return {
    ...row,
    limits: { fluentWithinMs, accommodations: accommodationsFor(forCourse, forPupil) },
  };
}

export async function readHistories(scope: Scope): Promise<PupilHistory[]> {
  const values = [scope.enrolmentIds, scope.activityId];
  const { rows } = await (scope.from || scope.until
    ? pool().query<Row>(FROM_ANSWERS, [...values, ...rangeValues(scope)])
    : pool().query<Row>(FROM_SUMMARIES, values));
  return rows.map(toPupilHistory);
}

/** One person's whole history in their course. */
export async function readOwnHistory(enrolmentId: string): Promise<PupilHistory> {
  const values = [[enrolmentId], null];
  const { rows } = await pool().query<Row>({ name: 'read-history', text: FROM_SUMMARIES, values });
  if (!rows[0]) throw notFound('pupil');
  return toPupilHistory(rows[0]);
}
