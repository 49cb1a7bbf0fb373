import { z } from 'zod';
import { notFound } from '@/lib/base/refusal';
import { historiesOf, thinned } from '@/lib/progress/history';
import type { Fact } from '@/lib/questions/question';
import { prisma } from '../database/client';
import { BOTH_ACCOMMODATIONS, bothAccommodationsColumn } from '../database/columns';
import { prepared, queryBulkRows, type Sql, sql } from '../database/sql';
import { factColumns, readFirstTries } from './first-tries';
import type { Scope } from './scope';
import { triesColumn } from './summaries';

const historyRow = z
  .object({
    id: z.string(),
    courseId: z.string(),
    fluentWithinMs: z.number(),
    accommodations: bothAccommodationsColumn,
    histories: z.array(
      factColumns.extend({ asked: z.number(), correct: z.number(), tries: triesColumn }),
    ),
  })
  .transform(({ id, courseId, histories, ...limits }) => ({
    id,
    courseId,
    histories,
    limits,
    inferred: [] as Fact[],
  }));

export type PupilHistory = z.output<typeof historyRow>;

const selectHistories = (enrolmentIds: string[], activityId: string | null): Sql => sql`
  SELECT enrolment.id, course.id AS "courseId", ${BOTH_ACCOMMODATIONS},
    coalesce(enrolment.fluent_within_ms, course.fluent_within_ms) AS "fluentWithinMs", (
    SELECT coalesce(json_agg(fact), '[]') FROM (
      SELECT skill, item, asked, correct, tries FROM fact_summaries
      WHERE enrolment_id = enrolment.id AND scope_id = coalesce(${activityId}::uuid, course.id)
    ) fact
  ) AS histories
  FROM enrolments enrolment JOIN courses course ON course.id = enrolment.course_id
  WHERE enrolment.id = ANY(${enrolmentIds}::uuid[])`;

/** As they stood when the scope's days ended. Its first day plays no part, so a date has one map. */
export async function readHistories(scope: Scope): Promise<PupilHistory[]> {
  const pupils = await queryBulkRows(
    historyRow,
    selectHistories(scope.enrolmentIds, scope.activityId),
  );
  if (!scope.until || scope.until >= new Date()) return pupils;
  // A summary knows only the present, so this costs as much as had been answered by then.
  for (const pupil of pupils) {
    pupil.histories = historiesOf(await readFirstTries(pupil.id, scope)).map(thinned);
  }
  return pupils;
}

/** One person's whole history in their course. */
export async function readOwnHistory(enrolmentId: string): Promise<PupilHistory> {
  const query = prepared('read-history', selectHistories([enrolmentId], null));
  const [history] = await queryBulkRows(historyRow, query);
  if (!history) throw notFound('pupil');
  return history;
}

/** The histories of up to `take` of a course's pupils, with nothing to tell whose they are. */
export async function sampleHistories(
  courseId: string,
  take: number,
): Promise<PupilHistory['histories'][]> {
  const where = { courseId, role: 'pupil', launchedAt: { not: null } } as const;
  const sample = await prisma().enrolment.findMany({ where, select: { id: true }, take });
  const ids = sample.map(({ id }) => id);
  return (await queryBulkRows(historyRow, selectHistories(ids, null))).map(
    (pupil) => pupil.histories,
  );
}
