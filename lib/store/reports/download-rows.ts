import { pool } from '../database/client';
import { rangeValues } from './date-range';
import type { Batch, Download } from './downloads';
import { type Counts, GRADE_COLUMNS_SQL, type GradeColumns, type Totals } from './standings';

export interface AnswerRow {
  round: number;
  /** Like every moment here, in milliseconds since 1970, which is cheaper to read than a date. */
  answeredAt: number;
  prompt: string;
  expected: string;
  typed: string;
  correct: boolean;
  try: number;
  firstKeyMs: number;
  lastKeyMs: number;
}

export interface RoundRow {
  round: number;
  startedAt: number;
  playedAt: number;
  finished: boolean;
  asked: number;
  rightFirstTry: number;
  elapsedMs: number;
  score: number | null;
  counts: Counts;
}

export interface SummaryRow extends GradeColumns, Totals {
  playedAt: number | null;
}

/** A run of one pupil's round numbers. */
interface Span {
  pupil: number;
  enrolment: string;
  first: number;
  last: number;
}

const ROUNDS_PER_BATCH = 100;
// Only a script gives so few rounds this many answers, and it must not fill the server's memory.
const ROWS_PER_QUERY = 50_000;

const moment = (column: string): string => `date_part('epoch', ${column}) * 1000`;
const inRange = (column: string): string => `${column} >= $3 AND ${column} < $4`;
const CLASS = `unnest($2::uuid[]) WITH ORDINALITY AS class (enrolment, position)`;

const READ_SPANS = `
  SELECT position::int - 1 AS pupil, enrolment, min(number) AS first, max(number) AS last
  FROM ${CLASS} JOIN rounds ON activity_id = $1 AND enrolment_id = enrolment
  WHERE played_at >= $3 AND started_at < $4
  GROUP BY position, enrolment ORDER BY position`;

// OFFSET 0 keeps the planner to look-ups: it cannot tell how few rounds the spans hold.
const ROUNDS_OF_SPANS = `
  json_to_recordset($2) AS span (pupil int, enrolment uuid, first int, last int)
  CROSS JOIN LATERAL (
    SELECT * FROM rounds
    WHERE activity_id = $1 AND enrolment_id = enrolment AND number BETWEEN first AND last OFFSET 0
  ) round`;

const READ_ANSWERS = `
  SELECT pupil, number AS round, ${moment('answered_at')} AS "answeredAt", prompt, expected, typed,
    correct, try, first_key_ms AS "firstKeyMs", last_key_ms AS "lastKeyMs"
  FROM ${ROUNDS_OF_SPANS}
  CROSS JOIN LATERAL (SELECT * FROM answers WHERE round_id = round.id OFFSET 0) answer
  WHERE ${inRange('answered_at')}
  ORDER BY pupil, number, move_number`;

const READ_ROUNDS = `
  SELECT pupil, number AS round, ${moment('started_at')} AS "startedAt",
    ${moment('played_at')} AS "playedAt", finished_at IS NOT NULL AS finished, asked,
    right_first_try AS "rightFirstTry", elapsed_ms AS "elapsedMs", score, counts
  FROM ${ROUNDS_OF_SPANS}
  WHERE ${inRange('played_at')}
  ORDER BY pupil, number`;

const READ_SUMMARY = `
  SELECT position::int - 1 AS pupil, ${GRADE_COLUMNS_SQL}, "roundsFinished", asked,
    "rightFirstTry", "bestTimeMs", "bestScore", "playedAt",
    (SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY last_key_ms) FROM answers
     WHERE round_id = ANY (round_ids) AND try = 1) AS "medianAnswerMs"
  FROM ${CLASS}
  LEFT JOIN results ON activity_id = $1 AND enrolment_id = enrolment
  CROSS JOIN LATERAL (
    SELECT array_agg(id) AS round_ids, count(finished_at)::int AS "roundsFinished",
      coalesce(sum(asked), 0)::int AS asked,
      coalesce(sum(right_first_try), 0)::int AS "rightFirstTry",
      min(elapsed_ms) FILTER (WHERE finished_at IS NOT NULL AND score IS NULL) AS "bestTimeMs",
      max(score) FILTER (WHERE finished_at IS NOT NULL) AS "bestScore",
      ${moment('max(played_at)')} AS "playedAt"
    FROM rounds WHERE activity_id = $1 AND enrolment_id = enrolment AND ${inRange('played_at')}
  ) played
  ORDER BY position`;

function* inBatches(spans: Span[]): Generator<Span[]> {
  let batch: Span[] = [];
  let room = ROUNDS_PER_BATCH;
  for (const span of spans) {
    for (let first = span.first; first <= span.last;) {
      const taken = Math.min(room, span.last - first + 1);
      batch.push({ ...span, first, last: first + taken - 1 });
      first += taken;
      room -= taken;
      if (room > 0) continue;
      yield batch;
      [batch, room] = [[], ROUNDS_PER_BATCH];
    }
  }
  if (batch.length > 0) yield batch;
}

async function readRows<Row>(
  sql: string,
  { range }: Download,
  activityId: string,
  whose: unknown,
): Promise<Batch<Row>['rows']> {
  const values = [activityId, whose, ...rangeValues(range)];
  return (await pool().query<Row & { pupil: number }>(sql, values)).rows;
}

/** A query for each batch, not a cursor: a slow download then holds no connection that pupils need. */
async function* byRounds<Row>(sql: string, download: Download): AsyncGenerator<Batch<Row>> {
  const enrolmentIds = download.pupils.map(({ id }) => id);
  for (const activity of download.activities) {
    const spans = await readRows<Span>(READ_SPANS, download, activity.id, enrolmentIds);
    for (const batch of inBatches(spans)) {
      for (let offset = 0; ; offset += ROWS_PER_QUERY) {
        const page = `${sql} LIMIT ${ROWS_PER_QUERY} OFFSET ${offset}`;
        const rows = await readRows<Row>(page, download, activity.id, JSON.stringify(batch));
        yield { activity, rows };
        if (rows.length < ROWS_PER_QUERY) break;
      }
    }
  }
}

export function answerRows(download: Download): AsyncGenerator<Batch<AnswerRow>> {
  return byRounds(READ_ANSWERS, download);
}

export function roundRows(download: Download): AsyncGenerator<Batch<RoundRow>> {
  return byRounds(READ_ROUNDS, download);
}

export async function* summaryRows(download: Download): AsyncGenerator<Batch<SummaryRow>> {
  const enrolmentIds = download.pupils.map(({ id }) => id);
  for (const activity of download.activities) {
    yield {
      activity,
      rows: await readRows<SummaryRow>(READ_SUMMARY, download, activity.id, enrolmentIds),
    };
  }
}
