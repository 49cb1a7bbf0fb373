import type { DecimalMark } from '@/lib/questions/decimal-mark';
import type { DealtQuestion, WrittenQuestion } from '@/lib/questions/question';
import { randomFraction, type RandomState } from '@/lib/questions/random';
import { dealWritten } from '@/lib/questions/written-deal';
import { pool } from '../database/client';

/**
 * Missed questions come first, but take only half of the round while unseen ones wait: a pupil who
 * keeps missing the same few still gets through the set. Known ones follow, the longest ago first.
 */
const DEAL_SQL = `
  WITH latest AS (
    SELECT DISTINCT ON (question_id) question_id::uuid AS id, correct, answered_at
    FROM answers
    WHERE enrolment_id = $2 AND question_id IS NOT NULL AND try = 1
    ORDER BY question_id, answered_at DESC
  ), queued AS (
    SELECT id, correct, row_number() OVER (
      PARTITION BY correct ORDER BY answered_at, hashtextextended(id::text, $4)
    ) AS place
    FROM set_questions LEFT JOIN latest USING (id)
    WHERE set_id = $1
  ), chosen AS (
    SELECT id FROM queued
    ORDER BY correct IS TRUE, place, correct NULLS LAST
    LIMIT $3
  ), dealt AS (
    SELECT id, content, picture_id FROM set_questions JOIN chosen USING (id) WHERE set_id = $1
  ), kept AS (
    INSERT INTO dealt_pictures (picture_id, enrolment_id)
    SELECT DISTINCT picture_id, $2::uuid FROM dealt WHERE picture_id IS NOT NULL ORDER BY 1
    ON CONFLICT DO NOTHING
  )
  SELECT dealt.id, content, accents_matter AS "accentsMatter", decimal_mark AS "decimalMark"
  FROM dealt JOIN queued USING (id), question_sets
  WHERE question_sets.id = $1
  ORDER BY correct IS TRUE, place, correct NULLS LAST`;

interface DealtRow {
  id: string;
  content: WrittenQuestion;
  accentsMatter: boolean;
  decimalMark: DecimalMark;
}

/** Up to `count` different questions, the most needed first. */
export async function dealFromSet(
  setId: string,
  enrolmentId: string,
  count: number,
  random: RandomState,
): Promise<DealtQuestion[]> {
  const salt = Math.floor(randomFraction(random) * 2 ** 32);
  const { rows } = await pool().query<DealtRow>(DEAL_SQL, [setId, enrolmentId, count, salt]);
  const questions = rows.map(({ id, content, decimalMark }) => ({ ...content, id, decimalMark }));
  return dealWritten(questions, rows[0]?.accentsMatter ?? false, random);
}
