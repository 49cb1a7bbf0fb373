-- AlterTable
ALTER TABLE "contexts" ADD COLUMN     "is_canvas" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "deliveries" ADD COLUMN     "kept_grade" DOUBLE PRECISION,
ADD COLUMN     "own_grades" DOUBLE PRECISION[] DEFAULT ARRAY[]::DOUBLE PRECISION[],
ADD COLUMN     "sends_unfinished" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "sent_complete" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "sent_to" TEXT,
ADD COLUMN     "submission" TEXT,
ADD COLUMN     "submitted_at" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "links" ADD COLUMN     "wants_column" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "results" ADD COLUMN     "completed_at" TIMESTAMPTZ(3);

-- Dates the work that is already finished, by the round that met the goal for the last time required.
WITH RECURSIVE played AS (
  SELECT rounds.id, activity_id, enrolment_id, progress, carries_over,
    row_number() OVER (PARTITION BY activity_id, enrolment_id ORDER BY number) AS place,
    coalesce((grading->>'requiredRounds')::int, 1) AS required
  FROM rounds JOIN activities ON activities.id = activity_id WHERE progress > 0
), listed AS (
  SELECT activity_id, enrolment_id, required, array_agg(id ORDER BY place) AS ids,
    array_agg(progress ORDER BY place) AS progress, array_agg(carries_over ORDER BY place) AS carries
  FROM played GROUP BY activity_id, enrolment_id, required
), goals AS (
  SELECT listed.*, 0 AS place, 0 AS met, 0::float8 AS carried FROM listed
  UNION ALL
  SELECT activity_id, enrolment_id, required, ids, progress, carries, place + 1,
    met + (total > 1 - 1e-9)::int,
    CASE WHEN carries[place + 1] AND total <= 1 - 1e-9 THEN total ELSE 0 END
  FROM goals, LATERAL (
    SELECT progress[place + 1] + CASE WHEN carries[place + 1] THEN carried ELSE 0 END AS total
  ) next
  WHERE met < required AND place < cardinality(ids)
)
UPDATE results SET completed_at = least(played_at, (
  SELECT min(answered_at) FROM answers WHERE round_id = rounds.id AND move_number >= graded_moves - 1
))
FROM goals JOIN rounds ON rounds.id = ids[place]
WHERE met = required
  AND (results.activity_id, results.enrolment_id) = (goals.activity_id, goals.enrolment_id);

-- What is in a gradebook stays as it is, and goes on following the pupil's work.
UPDATE deliveries SET sends_unfinished = true, sent_to = line_item_url,
  sent_complete = completed_at IS NOT NULL, own_grades = array_remove(ARRAY[sent_grade], NULL)
FROM results JOIN links USING (activity_id)
WHERE sent_at IS NOT NULL
  AND (deliveries.activity_id, deliveries.enrolment_id) = (results.activity_id, results.enrolment_id);
