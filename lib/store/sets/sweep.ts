import { pool } from '../database';

/** Removes what nothing needs any more. A new picture gets a day in which to be saved with a set. */
export async function sweepSets(): Promise<void> {
  await pool().query(
    `DELETE FROM question_sets
     WHERE owner_id IS NULL AND NOT EXISTS (SELECT FROM activities WHERE set_id = question_sets.id)`,
  );
  await pool().query(
    `DELETE FROM pictures
     WHERE uploaded_at < now() - interval '1 day'
       AND NOT EXISTS (SELECT FROM set_questions WHERE picture_id = pictures.id)
       AND NOT EXISTS (SELECT FROM dealt_pictures WHERE picture_id = pictures.id)
       AND NOT EXISTS (SELECT FROM set_drafts, unnest(picture_ids) AS held WHERE held = pictures.id)`,
  );
}
