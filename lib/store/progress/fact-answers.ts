import { type FactState, latest } from '@/lib/progress/mastery';
import { factKey } from '@/lib/progress/tries';
import type { ArithmeticQuestion, Fact } from '@/lib/questions/question';
import { pool } from '../database/client';
import { type Listing, readPage } from '../reports/listing';
import type { Pupil } from '../reports/pupils';
import type { ProgressReport } from './report';
import type { Scope } from './scope';
import { factOfAnswerSql } from './summaries';

const ANSWERS_IN_PAGE = 50;

export interface FactAnswer extends Omit<ArithmeticQuestion, 'kind'> {
  enrolmentId: string;
  roundId: string;
  moveNumber: number;
  answeredAt: Date;
  typed: string;
  try: number;
  correct: boolean;
  lastKeyMs: number;
}

export interface PupilAtFact extends Pupil {
  state: FactState;
  asked: number;
  correct: number;
}

const COLUMNS = `
  enrolment_id AS "enrolmentId", round_id AS "roundId", move_number AS "moveNumber",
  answered_at AS "answeredAt", operation, a, b, blank, typed, try, correct,
  last_key_ms AS "lastKeyMs"`;

const IS_THE_FACT = `
  operation = $1 AND ${factOfAnswerSql.a} = $2 AND ${factOfAnswerSql.b} = $3
  AND ($4::uuid IS NULL OR activity_id = $4)`;

/** Every try behind a cell of the scope's map, which reaches back before its first day. Newest first. */
export function readFactAnswers(
  { activityId, enrolmentIds, until }: Scope,
  fact: Fact,
  page: number,
): Promise<Listing<FactAnswer>> {
  const values = [fact.operation, fact.a, fact.b, activityId, enrolmentIds, until ?? 'infinity'];
  return readPage(page, ANSWERS_IN_PAGE, async (limit, offset) => {
    const { rows } = await pool().query<FactAnswer & { total: number }>(
      `SELECT ${COLUMNS}, count(*) OVER ()::int AS total FROM answers answer
       WHERE ${IS_THE_FACT} AND enrolment_id = ANY($5::uuid[]) AND answered_at < $6
       ORDER BY answered_at DESC, move_number DESC LIMIT $7 OFFSET $8`,
      [...values, limit, offset],
    );
    return rows;
  });
}

/** The first tries at a fact that pupils gave in these minutes, newest first. */
async function readFirstTriesAt(
  { activityId }: Scope,
  fact: Fact,
  minutes: { enrolmentId: string; minute: number }[],
): Promise<FactAnswer[]> {
  const { rows } = await pool().query<FactAnswer>(
    `SELECT found.*
     FROM (SELECT DISTINCT * FROM json_to_recordset($5) AS sought ("enrolmentId" uuid, minute int8))
       AS sought,
     LATERAL (
       SELECT ${COLUMNS} FROM answers answer
       WHERE ${IS_THE_FACT} AND try = 1 AND enrolment_id = sought."enrolmentId"
         AND answered_at >= to_timestamp(minute * 60) AND answered_at < to_timestamp(minute * 60 + 60)
       OFFSET 0 -- Keeps this a few index look-ups, where a join might read every answer.
     ) found
     ORDER BY "answeredAt" DESC, "moveNumber" DESC`,
    [fact.operation, fact.a, fact.b, activityId, JSON.stringify(minutes)],
  );
  return rows;
}

/** Each pupil's state at a fact, and the latest answers that it rests on. */
export async function readClassAtFact(
  report: ProgressReport,
  fact: Fact,
): Promise<{ pupils: PupilAtFact[]; answers: FactAnswer[] }> {
  const minutes: { enrolmentId: string; minute: number }[] = [];
  const pupils = report.pupils.map(({ id, name, mastery }): PupilAtFact => {
    const seen = mastery.facts.find((each) => factKey(each) === factKey(fact));
    if (!seen) return { id, name, state: 'unseen', asked: 0, correct: 0 };
    minutes.push(...latest(seen.tries).map(([minute]) => ({ enrolmentId: id, minute })));
    return { id, name, state: seen.state, asked: seen.asked, correct: seen.correct };
  });
  return { pupils, answers: await readFirstTriesAt(report.scope, fact, minutes) };
}
