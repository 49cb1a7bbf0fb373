-- An answer to a question with several right choices was stored with whichever one the shuffle put
-- first, so that reports took it for several questions. It now names them all, as recordedAnswer does.
CREATE TEMPORARY TABLE renamed_answers ON COMMIT DROP AS
SELECT rounds.id AS round_id, activity_id, enrolment_id, question ->> 'id' AS question_id, expected
FROM rounds,
  jsonb_path_query(deck, '$[*] ? (@.kind == "choice")') AS question,
  LATERAL (
    SELECT count(*) AS choices,
      string_agg(choice ->> 'text', ' | ' ORDER BY choice ->> 'text' COLLATE "C") AS expected
    FROM jsonb_path_query(question, '$.choices[*] ? (@.right == true)') AS choice
  ) rights
WHERE choices > 1;

UPDATE answers SET expected = renamed.expected
FROM renamed_answers renamed
WHERE answers.round_id = renamed.round_id AND answers.question_id = renamed.question_id;

DELETE FROM question_summaries
WHERE (activity_id, enrolment_id) IN (SELECT activity_id, enrolment_id FROM renamed_answers);

INSERT INTO question_summaries
  (activity_id, enrolment_id, question_key, prompt, expected, times_ms, wrong_answers)
SELECT activity_id, enrolment_id, md5(ROW(question_id, prompt, expected)::text)::uuid, prompt,
  expected, array_agg(last_key_ms ORDER BY answered_at, round_id, move_number),
  coalesce(
    array_agg(typed ORDER BY answered_at, round_id, move_number) FILTER (WHERE NOT correct), '{}'
  )
FROM answers
WHERE try = 1
  AND (activity_id, enrolment_id) IN (SELECT activity_id, enrolment_id FROM renamed_answers)
GROUP BY activity_id, enrolment_id, question_id, prompt, expected;
