import type { QueryConfig } from 'pg';
import type { Outcome } from '@/lib/games/game';
import { expectedAnswer } from '@/lib/games/quiz';
import type { Replayed } from '@/lib/games/replay';
import type { Batch } from '@/lib/progress/play-protocol';
import { writeQuestion } from '@/lib/questions/arithmetic';
import { reportSummariesSql } from './reports/summaries';
import { summariesSql } from './summaries';

// Everything hangs on `moved`, which is empty if another request has saved since the round was read.
const SAVE_BATCH = `
  WITH moved AS (
    UPDATE rounds SET move_count = $3, state = $5, elapsed_ms = $6, asked = $7,
      right_first_try = $8, progress = $9, carries_over = $10, score = $11, counts = $12,
      played_at = $13, finished_at = $14
    WHERE id = $1 AND move_count = $2
    RETURNING id, activity_id, enrolment_id, played_at, started_at
  ), new_batch AS (
    INSERT INTO move_batches (round_id, first_move, moves) SELECT id, $2, $4 FROM moved
  ), new_play AS (
    SELECT enrolment_id, activity_id, started_at, $16::int AS elapsed_ms FROM moved
  ), new_answers AS (
    INSERT INTO answers (round_id, activity_id, enrolment_id, answered_at, move_number, operation,
      a, b, blank, question_id, prompt, expected, typed, try, correct, first_key_ms, last_key_ms)
    SELECT id, activity_id, enrolment_id, played_at, answer.*
    FROM moved, json_to_recordset($15) AS answer(
      "moveNumber" int, operation text, a smallint, b smallint, blank text, "questionId" text,
      prompt text, expected text, typed text, try smallint, correct boolean,
      "firstKeyMs" int, "lastKeyMs" int)
    RETURNING *
  ), ${summariesSql}, ${reportSummariesSql}
  SELECT FROM moved`;

function answerRecords({ answers }: Replayed<unknown>, firstMove: number): object[] {
  return answers.map(({ question, moveIndex, ...tried }) => ({
    ...tried,
    moveNumber: firstMove + moveIndex,
    expected: expectedAnswer(question),
    ...(question.kind === 'arithmetic'
      ? { ...question, prompt: writeQuestion(question) }
      : { questionId: question.id, prompt: question.prompt }),
  }));
}

/** One statement stores the moves, their answers and the summaries. It returns a row if it did. */
export function saveBatchQuery(
  round: { id: string; elapsedMs: number },
  { from, moves }: Batch,
  replayed: Replayed<unknown>,
  outcome: Outcome,
  now: Date,
): QueryConfig {
  const { asked, rightFirstTry, progress, carriesOver, score, counts, finished } = outcome;
  const values = [
    ...[round.id, from, from + moves.length, JSON.stringify(moves), replayed.state],
    ...[replayed.elapsedMs, asked, rightFirstTry, progress, carriesOver, score, counts],
    ...[now, finished ? now : null, JSON.stringify(answerRecords(replayed, from))],
    replayed.elapsedMs - round.elapsedMs,
  ];
  return { name: 'save-batch', text: SAVE_BATCH, values };
}
