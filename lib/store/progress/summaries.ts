import {
  ANOTHER_DAY_MINUTES,
  LATEST_TRIES,
  LONGEST_COUNTED_MS,
  SLOWEST_KEY_MS,
} from '@/lib/progress/tries';

/** An answer's fact as it was dealt: `poseFact` swaps the numbers for a blank on the right. */
export const factOfAnswerSql = {
  a: `CASE WHEN answer.blank = 'right' THEN answer.b ELSE answer.a END`,
  b: `CASE WHEN answer.blank = 'right' THEN answer.a ELSE answer.b END`,
};

export const minuteOfAnswerSql = `floor(date_part('epoch', answer.answered_at) / 60)::int`;

const typingMs = '(answer.last_key_ms - answer.first_key_ms)';
const laterKeys = '(length(answer.typed) - 1)';

const thinned = (tries: string): string =>
  `telling_tries(${tries}, ${LATEST_TRIES}, ${ANOTHER_DAY_MINUTES})`;

const EVERY_TRY = `array_agg(ARRAY[
    ${minuteOfAnswerSql},
    answer.last_key_ms - least(${typingMs}, ${laterKeys} * ${SLOWEST_KEY_MS}),
    answer.correct::int,
    CASE WHEN answer.correct AND ${laterKeys} > 0 THEN ${typingMs} / ${laterKeys} ELSE 0 END
  ] ORDER BY answer.answered_at, answer.round_id, answer.move_number)`;

const TOTALS = 'count(*)::int AS asked, count(*) FILTER (WHERE answer.correct)::int AS correct';

/** Aggregates rows named `answer` into the columns asked, correct and tries of a `FactHistory`. */
export const wholeFactHistorySql = `${TOTALS}, ${EVERY_TRY} AS tries`;

/** The same, with only the tries that can decide the fact's latest state. */
export const factHistorySql = `${TOTALS}, ${thinned(EVERY_TRY)} AS tries`;

const ANSWERS_AS_PRACTICE = `
  SELECT enrolment_id, answered_at, activity_id, 1, correct::int,
    correct::int * least(last_key_ms, ${LONGEST_COUNTED_MS}), 0
  FROM new_answers WHERE try = 1`;

const PLAY_AS_PRACTICE = `
  SELECT enrolment_id, started_at, activity_id, 0, 0, 0, elapsed_ms
  FROM new_play WHERE elapsed_ms > 0`;

/**
 * Data-modifying CTEs that add to the summaries. Saving a batch and rebuilding both run them, after
 * defining `new_answers` (rows of `answers`) and `new_play` (enrolment_id, activity_id, the round's
 * started_at, and the elapsed_ms to add). Teachers' own tries are left out. Rows are written in
 * order, so that one pupil's two tabs cannot deadlock.
 */
export const summariesSql = `
  summarised_facts AS (
    INSERT INTO fact_summaries AS summary
      (enrolment_id, scope_id, operation, a, b, asked, correct, tries)
    SELECT answer.enrolment_id, scope.id, answer.operation,
      ${factOfAnswerSql.a}, ${factOfAnswerSql.b}, ${factHistorySql}
    FROM new_answers answer
    JOIN enrolments ON enrolments.id = answer.enrolment_id AND enrolments.role <> 'teacher'
    CROSS JOIN LATERAL (VALUES (enrolments.course_id), (answer.activity_id)) AS scope (id)
    WHERE answer.try = 1 AND answer.operation IS NOT NULL
    GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 2, 3, 4, 5
    ON CONFLICT (enrolment_id, scope_id, operation, a, b) DO UPDATE SET
      asked = summary.asked + excluded.asked,
      correct = summary.correct + excluded.correct,
      tries = ${thinned('summary.tries || excluded.tries')}
  ),
  summarised_periods AS (
    INSERT INTO practice_periods AS period
      (enrolment_id, starts_at, activity_id, asked, correct, answer_ms, played_ms)
    SELECT enrolment_id, date_bin('15 minutes', at, timestamptz 'epoch'), activity_id,
      sum(asked), sum(correct), sum(answer_ms), sum(played_ms)
    FROM (${ANSWERS_AS_PRACTICE} UNION ALL ${PLAY_AS_PRACTICE})
      AS practice (enrolment_id, at, activity_id, asked, correct, answer_ms, played_ms)
    JOIN enrolments ON enrolments.id = practice.enrolment_id AND enrolments.role <> 'teacher'
    GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (enrolment_id, starts_at, activity_id) DO UPDATE SET
      asked = period.asked + excluded.asked,
      correct = period.correct + excluded.correct,
      answer_ms = period.answer_ms + excluded.answer_ms,
      played_ms = period.played_ms + excluded.played_ms
  )`;
