import { asyncify, cargoQueue } from 'async';
import type { Pool, PoolClient } from 'pg';
import { processWide } from '@/lib/base/process-wide';
import type { Outcome } from '@/lib/games/game';
import type { Replayed } from '@/lib/games/replay';
import type { Batch } from '@/lib/play/protocol';
import { writeQuestion } from '@/lib/questions/arithmetic';
import { openPool, pool } from '../database/client';
import { retryLockConflicts } from '../database/transaction';
import { summariesSql } from '../progress/summaries';
import { recordedAnswer } from '../reports/right-answer';
import { reportSummariesSql } from '../reports/summaries';

/** A replayed batch, and all that comes of it. */
export interface Save {
  round: { id: string; elapsedMs: number };
  batch: Batch;
  replayed: Replayed<unknown>;
  outcome: Outcome;
  playedAt: Date;
}

// Everything hangs on `moved`, which lacks a round that another request has saved since it was read.
// A pupil who is being erased or rebuilt is tried again later, and holds no connection meanwhile.
const SAVE_BATCHES = `
  WITH moved AS (
    UPDATE rounds SET move_count = sent."moveCount", state = sent.state,
      elapsed_ms = sent."elapsedMs", asked = sent.asked, right_first_try = sent."rightFirstTry",
      progress = sent.progress, carries_over = sent."carriesOver", score = sent.score,
      counts = sent.counts, played_at = sent."playedAt",
      finished_at = CASE WHEN sent.finished THEN sent."playedAt" END
    FROM json_to_recordset($1) AS sent(place int, id uuid, "from" int, "moveCount" int, moves json,
      answers json, state json, "elapsedMs" int, "addedMs" int, asked int, "rightFirstTry" int,
      progress float8, "carriesOver" boolean, score int, counts jsonb, finished boolean,
      "playedAt" timestamptz)
    WHERE rounds.id = sent.id AND move_count = sent."from"
      AND EXISTS (SELECT FROM enrolments WHERE id = rounds.enrolment_id FOR KEY SHARE NOWAIT)
    RETURNING rounds.id, activity_id, enrolment_id, played_at, started_at,
      place, "from", moves, answers, "addedMs"
  ), new_batches AS (
    INSERT INTO move_batches (round_id, first_move, moves) SELECT id, "from", moves FROM moved
  ), new_play AS (
    SELECT enrolment_id, activity_id, started_at, "addedMs" AS elapsed_ms FROM moved
  ), new_answers AS (
    INSERT INTO answers (round_id, activity_id, enrolment_id, answered_at, move_number, operation,
      a, b, blank, question_id, prompt, expected, typed, try, correct, first_key_ms, last_key_ms)
    SELECT id, activity_id, enrolment_id, played_at, answer.*
    FROM moved, json_to_recordset(answers) AS answer(
      "moveNumber" int, operation text, a smallint, b smallint, blank text, "questionId" text,
      prompt text, expected text, typed text, try smallint, correct boolean,
      "firstKeyMs" int, "lastKeyMs" int)
    RETURNING *
  ), ${summariesSql}, ${reportSummariesSql}
  SELECT place FROM moved`;

function answerRecords({ answers }: Replayed<unknown>, firstMove: number): object[] {
  return answers.map(({ question, moveIndex, ...tried }) => ({
    ...tried,
    moveNumber: firstMove + moveIndex,
    expected: recordedAnswer(question),
    ...(question.kind === 'arithmetic'
      ? { ...question, prompt: writeQuestion(question) }
      : { questionId: question.id, prompt: question.prompt }),
  }));
}

function saveRecord({ round, batch, replayed, outcome, playedAt }: Save, place: number): object {
  return {
    place,
    id: round.id,
    from: batch.from,
    moveCount: batch.from + batch.moves.length,
    moves: batch.moves,
    answers: answerRecords(replayed, batch.from),
    state: replayed.state,
    elapsedMs: replayed.elapsedMs,
    addedMs: replayed.elapsedMs - round.elapsedMs,
    playedAt,
    ...outcome,
  };
}

/** One statement stores the moves, their answers and the summaries. Gives the saves that it stored. */
async function store(database: Pool | PoolClient, saves: Save[]): Promise<Save[]> {
  const { rows } = await database.query<{ place: number }>({
    name: 'save-batches',
    text: SAVE_BATCHES,
    values: [JSON.stringify(saves.map(saveRecord))],
  });
  return rows.flatMap(({ place }) => saves[place] ?? []);
}

/** False if another request got in first. */
export async function saveAlone(database: Pool | PoolClient, save: Save): Promise<boolean> {
  return (await store(database, [save])).includes(save);
}

const LARGEST_GROUP = 64;

// A group gives way to any lock well before Postgres would call it a deadlock. Its plan is made
// once, perhaps while the tables are empty, so it is held to the indexes.
const GROUP_SETTINGS = `SET lock_timeout = '100ms'; SET plan_cache_mode = force_generic_plan;
  SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off`;

// Every save waits on this connection, so one that a failover has silenced is soon given up.
const groupConnection = processWide('save connection', () =>
  openPool({ max: 1, query_timeout: 5000 }, GROUP_SETTINGS),
);

const groups = cargoQueue<Save>(
  asyncify((saves: Save[]) => store(groupConnection(), saves)),
  1,
  LARGEST_GROUP,
);

/**
 * Saves that arrive during a commit share the next one, since starting the statement costs Postgres
 * more than its rows do. If a group fails, each goes alone, so that no pupil holds up another.
 */
export function saveInGroup(save: Save): Promise<boolean> {
  return groups.pushAsync<Save[]>(save).then(
    (stored) => stored.includes(save),
    () => retryLockConflicts(() => saveAlone(pool(), save)),
  );
}
