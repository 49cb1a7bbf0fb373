/**
 * A CTE that adds the rows of a CTE named `new_answers`, shaped as `answers`, to the reports'
 * summaries. Each row it writes belongs to one pupil, so classmates never wait for each other.
 */
export const reportSummariesSql = `
  summarised_questions AS (
    INSERT INTO question_summaries AS summary
      (activity_id, enrolment_id, question_key, prompt, expected, times_ms, wrong_answers)
    SELECT activity_id, enrolment_id, md5(ROW(question_id, prompt, expected)::text)::uuid,
      prompt, expected, array_agg(last_key_ms),
      coalesce(array_agg(typed) FILTER (WHERE NOT correct), '{}')
    FROM new_answers
    WHERE try = 1
    GROUP BY activity_id, enrolment_id, question_id, prompt, expected
    ON CONFLICT (activity_id, enrolment_id, question_key) DO UPDATE SET
      times_ms = summary.times_ms || excluded.times_ms,
      wrong_answers = summary.wrong_answers || excluded.wrong_answers
  )`;

/** Every time in a group of question summaries, as one JSON array: the quickest form to read. */
export const ALL_TIMES_SQL = `('[' || string_agg(array_to_string(times_ms, ','), ',') || ']')::json`;
