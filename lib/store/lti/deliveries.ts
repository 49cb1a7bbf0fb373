import { pool, prisma } from '../database/client';
import { queueGradeSql } from './grade-job';
import type { GradeId } from './grade-status';
import { type Lms, SELECT_LMSES } from './registrations';

/** A grade that this worker alone may send, until it settles it or its lock runs out. */
export interface Delivery extends GradeId {
  grade: number;
  earnedAt: Date | null;
  /** Failed tries since the last success. */
  tries: number;
  sub: string;
  title: string;
  resourceLinkId: string | null;
  lineItemUrl: string | null;
  lineItemsUrl: string | null;
  lms: Lms;
}

export interface Failure {
  cause: string;
  refused: boolean;
  /** Null to try no more. */
  retryInMs: number | null;
  tries: number;
}

export async function queueDelivery(
  { activityId, enrolmentId }: GradeId,
  inMs: number,
): Promise<void> {
  await pool().query(`SELECT FROM ${queueGradeSql('$1', '$2', { inMs: '$3' })}`, [
    activityId,
    enrolmentId,
    inMs,
  ]);
}

const IS_PUPILS = `
  r.activity_id = $1 AND r.enrolment_id = $2 AND e.id = r.enrolment_id AND e.role = 'pupil'`;
const IS_UNSENT = 'r.grade IS NOT NULL AND r.grade IS DISTINCT FROM r.sent_grade';

// It waits for a save under way, as add_job adds nothing if the job it replaces starts just then.
const CHECK_UNSENT = `
  SELECT ${IS_UNSENT} AS unsent FROM results r, enrolments e WHERE ${IS_PUPILS} FOR SHARE OF r`;

const CLAIM = `
  UPDATE results r SET sent_grade = NULL, sending_until = now() + $3 * interval '1 ms'
  FROM activities a, courses c, enrolments e, people p
  WHERE ${IS_PUPILS} AND ${IS_UNSENT} AND (r.sending_until IS NULL OR r.sending_until < now())
    AND a.id = r.activity_id AND c.id = a.course_id AND p.id = e.person_id
  RETURNING a.id AS "activityId", e.id AS "enrolmentId", r.grade, r.earned_at AS "earnedAt",
    r.tries, p.sub, a.title, a.resource_link_id AS "resourceLinkId",
    a.line_item_url AS "lineItemUrl", c.line_items_url AS "lineItemsUrl",
    (SELECT to_json(lms) FROM (${SELECT_LMSES.text} WHERE id = c.lms_id) lms) AS lms`;

/**
 * Forgets the last grade sent, since a post that times out or dies with its worker may still land:
 * from here until the LMS answers, we cannot know what the gradebook holds.
 */
export async function claimDelivery(
  { activityId, enrolmentId }: GradeId,
  lockMs: number,
): Promise<Delivery | 'busy' | 'nothing-to-send'> {
  const values = [activityId, enrolmentId];
  const claim = { name: 'claim-grade', text: CLAIM, values: [...values, lockMs] };
  const [claimed] = (await pool().query<Delivery>(claim)).rows;
  if (claimed) return claimed;
  const check = { name: 'check-unsent', text: CHECK_UNSENT, values };
  const [result] = (await pool().query<{ unsent: boolean }>(check)).rows;
  return result?.unsent ? 'busy' : 'nothing-to-send';
}

const RECORD_SENT = `
  UPDATE results r SET sent_at = now(), sending_until = NULL, refusal = NULL, delay = NULL,
    tries = 0, sent_grade = CASE WHEN a.line_item_url = $3 THEN $4::float8 END
  FROM activities a WHERE r.activity_id = $1 AND r.enrolment_id = $2 AND a.id = r.activity_id`;

/** A grade sent to a column that the activity has left meanwhile does not count as sent. */
export async function recordSent(delivery: Delivery, lineItemUrl: string): Promise<void> {
  const values = [delivery.activityId, delivery.enrolmentId, lineItemUrl, delivery.grade];
  await pool().query({ name: 'record-sent', text: RECORD_SENT, values });
}

export async function recordUnsent(delivery: Delivery, failure: Failure): Promise<void> {
  const { activityId, enrolmentId } = delivery;
  const { count } = await prisma().result.updateMany({
    where: { activityId, enrolmentId },
    data: {
      sendingUntil: null,
      tries: failure.tries,
      refusal: failure.refused ? failure.cause : null,
      delay: failure.refused ? null : failure.cause,
    },
  });
  if (count === 1 && failure.retryInMs !== null) await queueDelivery(delivery, failure.retryInMs);
}
