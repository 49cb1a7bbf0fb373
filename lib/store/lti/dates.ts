import { type Dates, latestDate } from '@/lib/progress/dates';
import { prisma } from '../database/client';
import { prepared, sql } from '../database/sql';
import { retryLockConflicts } from '../database/transaction';
import { type Actor, requireId, requireTeaching } from '../people/actor';

/** What one launch says of a link's dates. */
export interface LmsDates {
  /** A pupil's own, or for a teacher the latest that any pupil has. */
  own: Dates;
  /** Every due date that some pupil has, with null for none. */
  dueAts?: (string | null)[];
}

/**
 * An LMS tells us a pupil's dates only as they launch. Until then they get the class's latest, so
 * that nobody is called late too soon. So does a pupil whose due date nobody has any more.
 */
async function save(actor: Actor, activityId: string, { own, dueAts }: LmsDates): Promise<void> {
  const latest = dueAts && { dueAt: latestDate(dueAts) };
  const ofClass = JSON.stringify({ ...(actor.role === 'teacher' && own), ...latest });
  const classDates = sql`coalesce(lms_dates, '{}') || ${ofClass}::jsonb`;
  // A whole class launches at once, so a row is written only when it changes. The link comes first.
  const write = sql`
    WITH link AS (
      UPDATE links SET lms_dates = ${classDates}
      WHERE activity_id = ${activityId}::uuid AND lms_dates IS DISTINCT FROM ${classDates} RETURNING 1
    ), outdated AS (
      UPDATE own_dates SET dates = dates || ${JSON.stringify(latest ?? {})}::jsonb
      WHERE (activity_id, enrolment_id) IN (
        SELECT activity_id, enrolment_id FROM own_dates
        WHERE activity_id = ${activityId}::uuid AND enrolment_id <> ${actor.enrolmentId}::uuid
          AND NOT ${dueAts ? JSON.stringify(dueAts) : null}::jsonb @> (dates->'dueAt')
        FOR NO KEY UPDATE SKIP LOCKED)
    ), pupil AS (
      SELECT activities.id AS activity_id, enrolments.id AS enrolment_id FROM activities, enrolments
      WHERE activities.id = ${activityId}::uuid AND enrolments.id = ${actor.enrolmentId}::uuid
        AND role = 'pupil' AND (SELECT count(*) FROM link) >= 0
      FOR KEY SHARE NOWAIT
    )
    INSERT INTO own_dates (activity_id, enrolment_id, dates)
    SELECT *, ${JSON.stringify(own)}::jsonb FROM pupil
    ON CONFLICT (activity_id, enrolment_id) DO UPDATE SET dates = excluded.dates
    WHERE own_dates.dates <> excluded.dates`;
  await retryLockConflicts(() => prisma().$executeRaw(prepared('save-lms-dates', write)));
}

function forget(activityId: string): Promise<number> {
  return retryLockConflicts(
    () => prisma().$executeRaw`
      WITH link AS (
        UPDATE links SET lms_dates = NULL
        WHERE activity_id = ${activityId}::uuid AND lms_dates IS NOT NULL RETURNING activity_id
      ) DELETE FROM own_dates WHERE activity_id IN (TABLE link)`,
  );
}

/** For the activity of a verified launch. A teacher's that has no dates hands them back to the plan. */
export async function recordDates(
  actor: Actor,
  activityId: string,
  sent?: LmsDates,
): Promise<void> {
  if (sent) await save(actor, activityId, sent);
  else if (actor.role === 'teacher') await forget(activityId);
}

export async function doesLmsKeepDates(actor: Actor, activityId: string): Promise<boolean> {
  await requireTeaching(actor);
  const link = await prisma().link.findUnique({
    where: { activityId: requireId(activityId, 'activity'), courseId: actor.courseId },
    select: { lmsDates: true },
  });
  return Boolean(link?.lmsDates);
}
