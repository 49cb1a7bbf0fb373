import { pool } from '../database/client';
import { type Actor, requireTeaching } from '../people/actor';
import { byName, CLASS_SQL, type Pupil } from './pupils';
import type { Counts } from './standings';

interface LiveAnswer {
  prompt: string;
  typed: string;
  correct: boolean;
  secondsAgo: number;
}

export interface LiveRound {
  activityId: string;
  title: string;
  number: number;
  asked: number;
  rightFirstTry: number;
  score: number | null;
  counts: Counts;
  finished: boolean;
  quietSeconds: number;
  /** Oldest first. */
  latestAnswers: LiveAnswer[];
}

export interface LivePupil extends Pupil {
  /** Null for a pupil who has not played lately. */
  round: LiveRound | null;
}

export const LIVE_MINUTES = 30;
const ANSWERS_SHOWN = 8;
const PROMPT_LENGTH_SHOWN = 80;

// One look-up for each pupil and activity, however many rounds they have played.
const READ_LIVE = `
  SELECT class.id, class.name, to_json(round) AS round
  FROM (${CLASS_SQL}) class
  LEFT JOIN LATERAL (
    SELECT activity_id AS "activityId", title, number, asked, right_first_try AS "rightFirstTry",
      score, counts, finished_at IS NOT NULL AS finished,
      greatest(0, extract(epoch FROM now() - played_at))::int AS "quietSeconds",
      (SELECT coalesce(json_agg(json_build_object(
          'prompt', left(prompt, ${PROMPT_LENGTH_SHOWN}),
          'typed', left(typed, ${PROMPT_LENGTH_SHOWN}),
          'correct', correct,
          'secondsAgo', extract(epoch FROM now() - answered_at)::int
        ) ORDER BY move_number), '[]')
        FROM (
          SELECT * FROM answers WHERE round_id = latest.id
          ORDER BY move_number DESC LIMIT ${ANSWERS_SHOWN}
        ) answer
      ) AS "latestAnswers"
    FROM results
    CROSS JOIN LATERAL (
      SELECT id, number, asked, right_first_try, score, counts, played_at, finished_at FROM rounds
      WHERE activity_id = results.activity_id AND enrolment_id = results.enrolment_id
      ORDER BY number DESC LIMIT 1
    ) latest
    JOIN activities ON activities.id = activity_id
    WHERE enrolment_id = class.id AND played_at > now() - interval '${LIVE_MINUTES} minutes'
    ORDER BY played_at DESC LIMIT 1
  ) round ON true`;

/** Read from the database each time, so it is the same whichever instance a pupil plays on. */
export async function readLiveClass(actor: Actor): Promise<LivePupil[]> {
  await requireTeaching(actor);
  const { rows } = await pool().query<LivePupil>(READ_LIVE, [actor.courseId]);
  return rows.sort(byName);
}
