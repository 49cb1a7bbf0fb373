import { z } from 'zod';
import { prisma } from '../database/client';
import { fromNow } from '../database/clock';
import { prepared, queryRows, sql } from '../database/sql';
import { ownedBy, type ResultKey } from '../results/results';
import { queueGradesSql } from './grade-job';
import { lmsRow, SELECT_LMSES } from './registrations';

const deliveryRow = z.object({
  isBusy: z.boolean(),
  activityId: z.string(),
  enrolmentId: z.string(),
  grade: z.number(),
  earnedAt: z.date().nullable(),
  /** Failed tries since the last success. */
  tries: z.number(),
  sub: z.string(),
  title: z.string(),
  resourceLinkId: z.string().nullable(),
  lineItemUrl: z.string().nullable(),
  lineItemsUrl: z.string().nullable(),
  lms: lmsRow,
});

/** Unless it is busy, this worker alone may send it, until it settles it or its lock runs out. */
export type Delivery = z.infer<typeof deliveryRow>;

interface Failure {
  cause: string;
  refused: boolean;
  /** Null to try no more. */
  retryInMs: number | null;
  tries: number;
}

export async function queueDelivery(key: ResultKey, inMs: number): Promise<void> {
  const due = sql`SELECT activity_id, enrolment_id FROM deliveries WHERE ${ownedBy(key)}`;
  await prisma().$executeRaw(queueGradesSql(due, { inMs }));
}

/**
 * Finds nothing if the LMS has the grade. Otherwise forgets the last grade sent, since a post that
 * times out or dies with its worker may still land: from here until the LMS answers, we cannot know
 * what the gradebook holds.
 */
export async function claimDelivery(key: ResultKey, lockMs: number): Promise<Delivery | undefined> {
  // It waits for a save or a resend under way, as add_job adds nothing if the job that it replaces
  // starts just then. MATERIALIZED keeps the tests of the grade until after that wait.
  const claim = sql`
    WITH latest AS MATERIALIZED (
      SELECT activity_id, enrolment_id, grade, earned_at, sent_grade, tries,
        coalesce(sending_until >= now(), false) AS is_busy
      FROM results JOIN deliveries USING (activity_id, enrolment_id) WHERE ${ownedBy(key)}
      FOR SHARE OF results FOR NO KEY UPDATE OF deliveries
    ), unsent AS (
      SELECT latest.*, person_id, course_id FROM latest JOIN enrolments ON id = enrolment_id
      WHERE role = 'pupil' AND grade IS NOT NULL AND grade IS DISTINCT FROM sent_grade
    ), claimed AS (
      UPDATE deliveries SET sent_grade = NULL, sending_until = ${fromNow(lockMs)}
      WHERE ${ownedBy(key)} AND EXISTS (SELECT FROM unsent WHERE NOT is_busy)
    )
    SELECT is_busy AS "isBusy", activity_id AS "activityId", enrolment_id AS "enrolmentId", grade,
      earned_at AS "earnedAt", tries, sub, title, resource_link_id AS "resourceLinkId",
      line_item_url AS "lineItemUrl", line_items_url AS "lineItemsUrl",
      (SELECT to_json(lms) FROM (${SELECT_LMSES} WHERE id = contexts.lms_id) lms) AS lms
    FROM unsent JOIN contexts USING (course_id) JOIN identities USING (person_id, lms_id)
    JOIN activities ON id = activity_id LEFT JOIN links USING (activity_id)`;
  return (await queryRows(deliveryRow, prepared('claim-grade', claim)))[0];
}

/** A grade sent to a column that the link has left meanwhile does not count as sent. */
export async function recordSent(delivery: Delivery, lineItemUrl: string): Promise<void> {
  const record = sql`
    UPDATE deliveries SET sent_at = now(), sending_until = NULL, refusal = NULL, delay = NULL,
      tries = 0, sent_grade = (
        SELECT ${delivery.grade}::float8 FROM links
        WHERE activity_id = deliveries.activity_id AND line_item_url = ${lineItemUrl}
      )
    WHERE ${ownedBy(delivery)}`;
  await prisma().$executeRaw(prepared('record-sent', record));
}

export async function recordUnsent(delivery: Delivery, failure: Failure): Promise<void> {
  const { cause, refused, tries, retryInMs: inMs } = failure;
  const record = sql`
    UPDATE deliveries SET sending_until = NULL, tries = ${tries},
      refusal = ${refused ? cause : null}, delay = ${refused ? null : cause}
    WHERE ${ownedBy(delivery)} RETURNING activity_id, enrolment_id`;
  await prisma().$executeRaw(inMs === null ? record : queueGradesSql(record, { inMs }));
}

/** Lets one worker at a time make a link's column. The others get null, and come back. */
export async function storeNewColumn(
  activityId: string,
  lockMs: number,
  make: () => Promise<string>,
): Promise<string | null> {
  const where = { activityId };
  const locked = await prisma().$executeRaw`
    UPDATE links SET making_column_until = ${fromNow(lockMs)}
    WHERE activity_id = ${activityId}::uuid AND line_item_url IS NULL
      AND coalesce(making_column_until < now(), true)`;
  if (locked === 0) return (await prisma().link.findUnique({ where }))?.lineItemUrl ?? null;
  let lineItemUrl: string | undefined;
  try {
    lineItemUrl = await make();
    return lineItemUrl;
  } finally {
    await prisma().link.updateMany({ where, data: { lineItemUrl, makingColumnUntil: null } });
  }
}
