ALTER TABLE "question_sets" ADD COLUMN "decimal_mark" TEXT NOT NULL DEFAULT 'point';

-- A set takes the mark that most of its answers and sums show. "10.000" counts a little, as few write
-- ten so. Two of the likes of "2,500" outweigh one "3,4", which may be a point on a grid.
UPDATE question_sets SET decimal_mark = 'comma' WHERE id IN (
  SELECT set_id FROM set_questions, LATERAL (
    SELECT ltrim(answer #>> '{}', '-−+') AS answer FROM jsonb_array_elements(
      jsonb_path_query_array(content, '$.accepted[*]') || jsonb_path_query_array(content, '$.choices[*].text')) AS answer
    UNION ALL
    SELECT number[1] FROM regexp_matches(content ->> 'prompt', '(\d+(?:[.,]\d+)+)', 'g') AS number
    WHERE content ->> 'kind' = 'number' AND content ->> 'prompt' !~ '[[({]'
  ) AS answers
  GROUP BY set_id
  HAVING sum(CASE
    WHEN answer ~ '^[1-9]\d{0,2}\.000$' THEN 0.0001
    WHEN answer ~ '^[1-9]\d{0,2},\d00$' THEN -0.6
    WHEN answer ~ '^[1-9]\d{0,2}[.,]\d{3}$' THEN 0
    WHEN answer ~ '^(\d*,\d+|[1-9]\d{0,2}(\.\d{3})+(,\d+)?)$' THEN 1
    WHEN answer ~ '^(\d*\.\d+|[1-9]\d{0,2}(,\d{3})+(\.\d+)?)$' THEN -1
  END) > 0);
