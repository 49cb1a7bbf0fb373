import { Refusal } from '@/lib/base/refusal';
import { requireUnchanged } from '@/lib/base/versions';
import {
  type Day,
  dayAt,
  daysFrom,
  isTimeZone,
  readDay,
  writeDay,
} from '@/lib/progress/daily/calendar';
import {
  FURTHEST_YEARS,
  LONGEST_HOLIDAY_DAYS,
  problemWithHoliday,
  type RangeProblem,
} from '@/lib/progress/daily/holidays';
import { type Database, prisma } from '../database/client';
import { inTransaction } from '../database/transaction';
import type { Course } from '../generated/client';
import { type Actor, requireEditing } from '../people/actor';
import { queueRegrade, waitForRegrade } from '../results/regrading';
import { zoneOrDefault } from './attendance';
import { reviewTerm } from './terms';

const PROBLEMS: Record<RangeProblem, string> = {
  backwards: 'The last day is before the first.',
  'too-long': `A holiday can be at most ${LONGEST_HOLIDAY_DAYS} days long.`,
  'too-far': `A holiday must be within ${FURTHEST_YEARS} years of today.`,
};

async function lockCourse(database: Database, id: string): Promise<Course> {
  await database.$executeRaw`SELECT FROM courses WHERE id = ${id} FOR NO KEY UPDATE`;
  return database.course.findUniqueOrThrow({ where: { id } });
}

async function dailyActivityIds(courseId: string, database: Database): Promise<string[]> {
  const where = { courseId, game: 'daily', trial: false };
  return (await database.activity.findMany({ where, select: { id: true } })).map(({ id }) => id);
}

/** It says what the days are to be, so a repeat changes nothing, and two teachers' changes both stand. */
export async function markHolidays(
  actor: Actor,
  { first, last, isHoliday }: { first: Day; last: Day; isHoliday: boolean },
): Promise<void> {
  await requireEditing(actor);
  const { courseId } = actor;
  await inTransaction(async (database) => {
    const course = await lockCourse(database, courseId);
    const today = dayAt(Date.now(), zoneOrDefault(course.timeZone));
    const problem = problemWithHoliday(first, last, today);
    // Holidays that touch may add up to any length, and must still come off in one go.
    if (problem && (isHoliday || problem === 'backwards')) {
      throw new Refusal(422, problem, PROBLEMS[problem]);
    }
    const others = course.holidays.filter((day) => readDay(day) < first || readDay(day) > last);
    const holidays = [...others, ...(isHoliday ? daysFrom(first, last).map(writeDay) : [])].sort();
    if (holidays.length === course.holidays.length) return;
    await database.course.update({ where: { id: courseId }, data: { holidays } });
    for (const activityId of await dailyActivityIds(courseId, database)) {
      await queueRegrade({ courseId, activityId }, database);
    }
  });
  await waitForRegrade(courseId);
}

/** Should the server stop half-way, the next periodic review does the same. */
async function regradeInNewZone(courseId: string): Promise<void> {
  for (const activityId of await dailyActivityIds(courseId, prisma())) await reviewTerm(activityId);
  await waitForRegrade(courseId);
}

/** All the course's days, past ones too, are then counted in that zone. */
export async function setTimeZone(actor: Actor, timeZone: string, basedOn?: string): Promise<void> {
  await requireEditing(actor);
  const { courseId } = actor;
  await inTransaction(async (database) => {
    const stored = zoneOrDefault((await lockCourse(database, courseId)).timeZone);
    requireUnchanged({ stored: { timeZone: stored }, wanted: { timeZone }, basedOn });
    await database.course.update({ where: { id: courseId }, data: { timeZone } });
  });
  await regradeInNewZone(courseId);
}

/** Gives a course that has no zone the one of a teacher's browser, unless that is unknown here. */
export async function adoptTimeZone(actor: Actor, timeZone: string): Promise<void> {
  await requireEditing(actor);
  if (!isTimeZone(timeZone)) return;
  const where = { id: actor.courseId, timeZone: null };
  const { count } = await prisma().course.updateMany({ where, data: { timeZone } });
  if (count > 0) await regradeInNewZone(actor.courseId);
}
