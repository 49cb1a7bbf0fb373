import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { dayAt, WEEK, writeDay } from '@/lib/progress/daily/calendar';
import { LONG_BREAK_WEEKS, termOf, type WorkByDay } from '@/lib/progress/daily/term';
import { type Database, prisma } from '../database/client';
import { queryRows, sql } from '../database/sql';
import { inTransaction } from '../database/transaction';
import { addJob } from '../jobs/queue';
import { queueRegrade } from '../results/regrading';
import type { ResultKey } from '../results/results';
import { readAttendance, termColumn, zoneOrDefault } from './attendance';

// A term turns on the whole class's practice, which is too much to read for one pupil's grade. So it
// is stored, and reviewed after each midnight and as pupils begin.

export const REVIEW_TERM = 'review-term';

/** By then every quiet week since the class stopped has been let off, and no grade can move. */
const DORMANT_AFTER_DAYS = (LONG_BREAK_WEEKS + 2) * WEEK;

const PUPILS_AT_ONCE = 50;

/** What a stored term was worked out from. */
const basisColumn = z.object({ day: z.string(), timeZone: z.string(), started: z.number() });

const reviewRow = z.object({
  id: z.string(),
  timeZone: z.string().nullable().transform(zoneOrDefault),
  basis: basisColumn.nullable(),
  started: z.number(),
});

const STARTED = sql`results JOIN enrolments ON enrolments.id = enrolment_id AND role = 'pupil'
  WHERE activity_id = activity.id`;

const REVIEWS = sql`
  SELECT activity.id, time_zone AS "timeZone", term->'basis' AS basis,
    (SELECT count(*)::int FROM ${STARTED}) AS started
  FROM activities activity JOIN courses ON courses.id = course_id WHERE game = 'daily'`;

function basisNow({ timeZone, started }: z.infer<typeof reviewRow>, now: Date): object {
  return { day: writeDay(dayAt(now.getTime(), timeZone)), timeZone, started };
}

const isStale = (row: z.infer<typeof reviewRow>, now: Date): boolean =>
  !isDeepStrictEqual(row.basis, basisNow(row, now));

/** Queues a review of each daily activity that is in use and has not had one since its midnight. */
export async function queueTermReviews(now = new Date()): Promise<void> {
  const inUse = sql`${REVIEWS} AND EXISTS (
    SELECT FROM ${STARTED} AND EXISTS (
      SELECT FROM practice_periods WHERE (enrolment_id, activity_id) = (enrolments.id, activity.id)
        AND starts_at > coalesce((term->'basis'->>'day')::date - ${DORMANT_AFTER_DAYS}::int, '-infinity')
    ))`;
  for (const row of await queryRows(reviewRow, inUse)) {
    if (!isStale(row, now)) continue;
    await addJob(prisma(), REVIEW_TERM, { activityId: row.id }, { key: `term:${row.id}` });
  }
}

/** A few at a time, so that a large course's year holds up no request. */
async function readWork(keys: ResultKey[], now: Date, database: Database): Promise<WorkByDay[]> {
  const works = [];
  for (let from = 0; from < keys.length; from += PUPILS_AT_ONCE) {
    const pupils = await readAttendance(keys.slice(from, from + PUPILS_AT_ONCE), { now }, database);
    works.push(...pupils.map(({ work }) => work));
  }
  return works;
}

/** Brings the term up to date, and regrades if it or the day has changed. A repeat does nothing. */
export function reviewTerm(activityId: string, now = new Date()): Promise<void> {
  return inTransaction(async (database) => {
    await database.$executeRaw`SELECT FROM activities WHERE id = ${activityId} FOR NO KEY UPDATE`;
    const [row] = await queryRows(
      reviewRow,
      sql`${REVIEWS} AND activity.id = ${activityId}`,
      database,
    );
    if (!row || !isStale(row, now)) return;
    const { courseId, results, ...stored } = await database.activity.findUniqueOrThrow({
      where: { id: activityId },
      select: { courseId: true, term: true, results: { where: { enrolment: { role: 'pupil' } } } },
    });
    const today = dayAt(now.getTime(), row.timeZone);
    const term = termOf(await readWork(results, now, database), today);
    if (!term) return;
    const days = { firstDay: writeDay(term.firstDay), weeks: term.weeks.map(writeDay) };
    const data = { term: { ...days, basis: basisNow(row, now) } };
    await database.activity.update({ where: { id: activityId }, data });
    const isSameDay = row.basis?.day === writeDay(today) && row.basis.timeZone === row.timeZone;
    if (isSameDay && isDeepStrictEqual(term, termColumn.parse(stored.term))) return;
    await queueRegrade({ courseId, activityId }, database);
  });
}
