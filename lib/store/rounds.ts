import type { Game } from '@/lib/games/game';
import { gameById } from '@/lib/games/registry';
import { type Accommodations, accommodationsFor } from '@/lib/progress/accommodations';
import type { ActivityPlan } from '@/lib/progress/activity-plan';
import type { Opening, OpenRound, Preferences, Standing } from '@/lib/progress/play-protocol';
import type { Actor } from './actor';
import { pool } from './database';
import { chooseSeed, dealDeck } from './dealing';
import { notFound } from './refusal';
import { rememberRound } from './round-in-play';

interface StoredRound extends OpenRound {
  number: number;
  rulesVersion: number;
  finished: boolean;
}

interface PlayRow extends ActivityPlan, Standing {
  forCourse: Partial<Accommodations>;
  forPupil: Partial<Accommodations>;
  preferences: Preferences;
  carried: number;
  /** The latest two, newest first. */
  rounds: StoredRound[];
}

const READ_PLAY = `
  SELECT activity.title, activity.game, activity.settings, activity.source, activity.grading,
    activity.class_seed AS "classSeed", activity.leaderboard, person.preferences,
    course.accommodations AS "forCourse", enrolment.accommodations AS "forPupil",
    coalesce(result.rounds_finished, 0) AS "roundsFinished", result.grade,
    result.best_time_ms AS "bestTimeMs", result.best_score AS "bestScore",
    (
      SELECT coalesce(sum(progress), 0) FROM rounds
      WHERE activity_id = $1 AND enrolment_id = $2 AND carries_over AND finished_at IS NOT NULL
    ) AS carried,
    (SELECT coalesce(json_agg(latest ORDER BY number DESC), '[]') FROM (
      SELECT id, number, seed, state, move_count AS "moveCount", elapsed_ms AS "elapsedMs",
        rules_version AS "rulesVersion", finished_at IS NOT NULL AS finished
      FROM rounds WHERE activity_id = $1 AND enrolment_id = $2 ORDER BY number DESC LIMIT 2
    ) latest) AS rounds
  FROM activities activity
  JOIN enrolments enrolment ON enrolment.id = $2 AND enrolment.course_id = activity.course_id
  JOIN people person ON person.id = enrolment.person_id
  JOIN courses course ON course.id = activity.course_id
  JOIN lmses lms ON lms.id = course.lms_id AND lms.enabled
  LEFT JOIN results result ON result.activity_id = $1 AND result.enrolment_id = $2
  WHERE activity.id = $1`;

const INSERT_ROUND = `
  WITH result AS (
    INSERT INTO results (activity_id, enrolment_id) VALUES ($1, $2) ON CONFLICT DO NOTHING
  )
  INSERT INTO rounds (activity_id, enrolment_id, number, game, rules_version, settings, seed, deck,
    state, started_at, played_at)
  VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $10)
  ON CONFLICT DO NOTHING RETURNING id`;

async function readPlay(actor: Actor, activityId: string): Promise<PlayRow> {
  const values = [activityId, actor.enrolmentId];
  const { rows } = await pool().query<PlayRow>({ name: 'read-play', text: READ_PLAY, values });
  if (!rows[0]) throw notFound('activity');
  return rows[0];
}

function forBrowser(game: Game, { id, seed, state, moveCount, elapsedMs }: OpenRound): OpenRound {
  const shownSeed = game.seed === 'public' ? seed : null;
  return { id, seed: shownSeed, state: game.view(state), moveCount, elapsedMs };
}

function resumableRound(game: Game, [latest]: StoredRound[]): StoredRound | undefined {
  return latest?.rulesVersion === game.version && !latest.finished ? latest : undefined;
}

export async function readOpening(actor: Actor, activityId: string): Promise<Opening> {
  const play = await readPlay(actor, activityId);
  const { title, settings, classSeed, leaderboard, preferences, rounds } = play;
  const { roundsFinished, bestTimeMs, bestScore, grade } = play;
  const game = gameById(play.game);
  const last = rounds.find((round) => round.finished && round.rulesVersion === game.version);
  return {
    title,
    game: play.game,
    settings,
    classSeed,
    leaderboard,
    graded: actor.role === 'pupil',
    requiredRounds: play.grading.requiredRounds,
    accommodations: accommodationsFor(play.forCourse, play.forPupil),
    preferences,
    standing: { roundsFinished, bestTimeMs, bestScore, grade },
    carried: play.carried,
    resumable: resumableRound(game, rounds) !== undefined,
    last: last ? forBrowser(game, last) : null,
  };
}

/** An unfinished round is always taken up again, so that walking away from a bad one gains nothing. */
export async function startRound(
  actor: Actor,
  activityId: string,
  { seed: wantedSeed, now = new Date() }: { seed?: string; now?: Date } = {},
): Promise<OpenRound> {
  const play = await readPlay(actor, activityId);
  const game = gameById(play.game);
  const unfinished = resumableRound(game, play.rounds);
  if (unfinished) return forBrowser(game, unfinished);

  const seed = chooseSeed(game, play.classSeed ?? wantedSeed);
  const deck = await dealDeck(play, game.deck(play.settings), actor.enrolmentId, now);
  const state = game.start(play.settings, seed, deck);
  const number = (play.rounds[0]?.number ?? 0) + 1;
  const { rows } = await pool().query<{ id: string }>({
    name: 'insert-round',
    text: INSERT_ROUND,
    values: [
      ...[activityId, actor.enrolmentId, number, play.game, game.version, play.settings],
      ...[seed, JSON.stringify(deck), state, now],
    ],
  });
  // Another tab opened this round first.
  if (!rows[0]) return startRound(actor, activityId, { now });
  const round = { id: rows[0].id, state, moveCount: 0, elapsedMs: 0 };
  const { enrolmentId } = actor;
  rememberRound({ ...round, activityId, enrolmentId, game: play.game, rulesVersion: game.version });
  return forBrowser(game, { ...round, seed });
}
