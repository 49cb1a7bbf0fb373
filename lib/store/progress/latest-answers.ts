import { z } from 'zod';
import type { LatestAnswer } from '@/lib/progress/earlier-misses';
import { prepared, queryBulkRows, raw, sql } from '../database/sql';
import { factColumns } from './first-tries';
import { MINUTE_OF_ANSWER } from './summaries';

/** Several sittings' worth, and a bound on what a round's start may cost. */
const ANSWERS_READ = 400;

const answersRow = z.object({
  answers: z.array(factColumns.extend({ minute: z.number(), correct: z.boolean() })),
});

/** A pupil's latest tries at facts, newest first. Unlike a history, it has the returns too. */
export async function readLatestAnswers(enrolmentId: string): Promise<LatestAnswer[]> {
  const query = sql`
    SELECT (SELECT coalesce(json_agg(latest ORDER BY minute DESC), '[]') FROM (
      SELECT skill, item, ${MINUTE_OF_ANSWER} AS minute, correct FROM answers answer
      WHERE enrolment_id = enrolments.id
      ORDER BY answered_at DESC LIMIT ${raw(String(ANSWERS_READ))}
    ) latest WHERE skill IS NOT NULL) AS answers
    FROM enrolments WHERE id = ${enrolmentId} AND role <> 'teacher'`;
  const [pupil] = await queryBulkRows(answersRow, prepared('read-latest-answers', query));
  return pupil?.answers ?? [];
}
