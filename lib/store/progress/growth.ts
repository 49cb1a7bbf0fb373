import { addWeeks, max, min } from 'date-fns';
import { fluentBefore, type Mastery, masteryOf } from '@/lib/progress/fact-map';
import { sum } from '@/lib/progress/lists';
import { minuteOf } from '@/lib/progress/tries';
import { weekBounds } from '@/lib/progress/weeks';
import { pool } from '../database';
import { rangeValues } from '../reports/date-range';
import { readHistories } from './histories';
import type { ProgressReport } from './report';

interface Practice {
  asked: number;
  correct: number;
  /** The total over right first tries. */
  answerMs: number;
  playedMs: number;
}

/** One week's totals over the report's pupils. */
export interface Week extends Practice {
  start: Date;
  /** Facts fluent by its end. */
  fluent: number;
}

/** The charts run on through this many idle weeks, and no further. */
const IDLE_WEEKS = 3;

const NO_PRACTICE: Practice = { asked: 0, correct: 0, answerMs: 0, playedMs: 0 };

const PRACTICE_BY_WEEK = `
  SELECT width_bucket(starts_at, $3::timestamptz[]) - 1 AS week,
    sum(asked)::int AS asked, sum(correct)::int AS correct,
    sum(answer_ms)::float8 AS "answerMs", sum(played_ms)::float8 AS "playedMs"
  FROM practice_periods
  WHERE enrolment_id = ANY($1::uuid[]) AND ($2::uuid IS NULL OR activity_id = $2)
    AND starts_at >= greatest($4::timestamptz, ($3::timestamptz[])[1]) AND starts_at < $5
  GROUP BY 1`;

/** A fact that was fluent before the chosen days is fluent in them, so this ignores the days. */
async function wholeMasteries({ scope, pupils }: ProgressReport): Promise<Mastery[]> {
  if (!scope.from && !scope.until) return pupils.map(({ mastery }) => mastery);
  const whole = await readHistories({ ...scope, from: null, until: null });
  return whole.map(({ histories, limits }) => masteryOf(histories, limits));
}

/** Week by week in the viewer's time zone, from the first week with any practice. */
export async function readGrowth(report: ProgressReport, timeZone: string): Promise<Week[]> {
  const { scope, asOf, pupils } = report;
  const lastPractices = pupils.flatMap(({ recent }) => recent.lastPractised ?? []);
  if (lastPractices.length === 0) return [];
  const last = min([asOf, addWeeks(max(lastPractices), IDLE_WEEKS)]);
  const bounds = weekBounds(scope.from, last, timeZone);
  const values = [scope.enrolmentIds, scope.activityId, bounds, ...rangeValues(scope)];
  const [{ rows }, masteries] = await Promise.all([
    pool().query<Practice & { week: number }>(PRACTICE_BY_WEEK, values),
    wholeMasteries(report),
  ]);

  const weeks = bounds.slice(0, -1).map((start, index): Week => {
    const { asked, correct, answerMs, playedMs } =
      rows.find(({ week }) => week === index) ?? NO_PRACTICE;
    const end = minuteOf(min([bounds[index + 1], scope.until].flatMap((time) => time ?? [])));
    const fluent = sum(masteries, (mastery) => fluentBefore(mastery, end));
    return { start, asked, correct, answerMs, playedMs, fluent };
  });
  return weeks.slice(Math.min(...rows.map(({ week }) => week)));
}
