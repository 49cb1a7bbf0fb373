import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Attendance } from '@/lib/progress/daily/attendance';
import { type Day, dayAt, readDay } from '@/lib/progress/daily/calendar';
import { datesSchema } from '@/lib/progress/dates-schema';
import { gradingSchema } from '@/lib/progress/grade';
import { datesSql } from '../activities/dates';
import type { Database } from '../database/client';
import { prepared, queryBulkRows, sql } from '../database/sql';
import { keyRows, type ResultKey } from '../results/results';

/** Until a teacher's browser has named the course's zone, its days are the server's. */
export const zoneOrDefault = (timeZone: string | null): string =>
  timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;

const dayColumn = z.string().transform(readDay);
export const goalColumn = z.object({ minutes: z.number(), daysAWeek: z.number() });

export const termColumn = z.object({ firstDay: dayColumn, weeks: z.array(dayColumn) }).nullable();

const attendanceRow = z.object({
  activityId: z.string(),
  enrolmentId: z.string(),
  timeZone: z.string().nullable().transform(zoneOrDefault),
  holidays: z.array(dayColumn),
  goal: goalColumn,
  earlierGoals: z.array(goalColumn.extend({ until: z.string() })),
  term: termColumn,
  joinedAt: z.string(),
  dates: datesSchema,
  isPupil: z.boolean(),
  hasStarted: z.boolean(),
  /** They have left the course, or are no longer given the activity. */
  isAway: z.boolean(),
  grading: gradingSchema,
  grade: z.number().nullable(),
  roundsFinished: z.number(),
  /** Pairs of a quarter hour's start, in seconds, and its work. There are hundreds for each pupil. */
  periods: z.custom<[number, number][]>(Array.isArray),
});

type Row = z.infer<typeof attendanceRow>;

export type StoredAttendance = Attendance & Omit<Row, keyof Attendance | 'periods'>;

// A class practises in the same few quarter hours, and asking a time zone is slow.
const daysSeen = new LRUCache<string, Day>({ max: 20_000 });

function dayOfPeriod(seconds: number, timeZone: string): Day {
  const key = `${seconds} ${timeZone}`;
  const day = daysSeen.get(key) ?? dayAt(seconds * 1000, timeZone);
  daysSeen.set(key, day);
  return day;
}

function toAttendance({ periods, ...row }: Row, now: Date): StoredAttendance {
  const { timeZone, joinedAt, dates } = row;
  const dayOf = (moment: string): Day => dayAt(Date.parse(moment), timeZone);
  const work = new Map<Day, number>();
  for (const [seconds, ms] of periods) {
    const day = dayOfPeriod(seconds, timeZone);
    work.set(day, (work.get(day) ?? 0) + ms);
  }
  return {
    ...row,
    today: dayAt(now.getTime(), timeZone),
    holidays: new Set(row.holidays),
    earlierGoals: row.earlierGoals.map((goal) => ({ ...goal, until: dayOf(goal.until) })),
    joinedOn: dayOf(joinedAt),
    closesOn: dates.lockAt === null ? null : dayOf(dates.lockAt),
    work,
  };
}

// A pupil who was left out and has played all the same was given it by then.
const GIVEN_AT = sql`CASE WHEN exemption.activity_id IS NOT NULL THEN coalesce(ended_at, (
  SELECT started_at FROM rounds
  WHERE (activity_id, enrolment_id, number) = (activity.id, enrolment.id, 1)
)) END`;

const OWN = sql`enrolment_id = enrolment.id AND activity_id = activity.id AND work_ms > 0`;

// The summaries leave teachers out, and cannot split the quarter hour in which an activity closes.
const UNSUMMARISED_FROM = sql`CASE WHEN enrolment.role = 'teacher' THEN timestamptz '-infinity'
  ELSE date_bin('15 minutes', span.until, timestamptz 'epoch') END`;

const PERIODS = sql`(
  SELECT coalesce(json_agg(json_build_array(date_part('epoch', at), work_ms)), '[]') FROM (
    SELECT starts_at, work_ms FROM practice_periods
    WHERE ${OWN} AND starts_at >= span.since AND starts_at < ${UNSUMMARISED_FROM}
    UNION ALL
    SELECT date_bin('15 minutes', answered_at, timestamptz 'epoch'), work_ms FROM answers
    WHERE ${OWN} AND answered_at BETWEEN greatest(span.since, ${UNSUMMARISED_FROM}) AND span.until
  ) period (at, work_ms)
)`;

interface Reading {
  now: Date;
  /** Leaves out earlier work, where no grade is wanted. */
  since?: Date;
  /** Takes in what was played after the activity closed, which earns nothing. */
  withPractice?: boolean;
}

/**
 * Each person's days in a daily activity, begun or not, in one statement that reads no rounds but the
 * first. The caller checks access.
 */
export async function readAttendance(
  keys: ResultKey[],
  { now, since = new Date(0), withPractice = false }: Reading,
  database?: Database,
): Promise<StoredAttendance[]> {
  const query = sql`
    SELECT activity.id AS "activityId", enrolment.id AS "enrolmentId", time_zone AS "timeZone",
      holidays, settings AS goal, earlier_goals AS "earlierGoals", own.dates, term, grading, grade,
      greatest(joined_at, ${GIVEN_AT}) AS "joinedAt", role = 'pupil' AS "isPupil",
      NOT active OR (exemption.activity_id IS NOT NULL AND ended_at IS NULL) AS "isAway",
      results.activity_id IS NOT NULL AS "hasStarted",
      coalesce(rounds_finished, 0) AS "roundsFinished", ${PERIODS} AS periods
    FROM ${keyRows(keys)} wanted (activity, enrolment)
    JOIN activities activity ON activity.id = wanted.activity
    JOIN enrolments enrolment ON enrolment.id = wanted.enrolment
    JOIN courses course ON course.id = activity.course_id
    LEFT JOIN results ON (results.activity_id, results.enrolment_id) = (activity.id, enrolment.id)
    LEFT JOIN exemptions exemption
      ON (exemption.activity_id, exemption.enrolment_id) = (activity.id, enrolment.id),
    LATERAL (SELECT ${datesSql(sql`activity.id`, sql`enrolment.id`)} OFFSET 0) own (dates),
    LATERAL (
      SELECT ${since}::timestamptz,
        coalesce(CASE WHEN NOT ${withPractice} THEN own.dates->>'lockAt' END, '9999-01-01')::timestamptz
      OFFSET 0
    ) span (since, until)`;
  const rows = await queryBulkRows(attendanceRow, prepared('read-attendance', query), database);
  return rows.map((row) => toAttendance(row, now));
}
