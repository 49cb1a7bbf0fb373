import { notFound } from '@/lib/base/refusal';
import type { Game } from '@/lib/games/game';
import { gameById } from '@/lib/games/registry';
import { type Accommodations, accommodationsFor } from '@/lib/progress/accommodations';
import type { ActivityPlan } from '@/lib/progress/activity-plan';
import type { GoalStanding } from '@/lib/progress/goal';
import { ruleForPupil } from '@/lib/progress/grade';
import { pool } from '@/lib/store/database/client';
import { retryLockConflicts } from '@/lib/store/database/transaction';
import type { Actor } from '@/lib/store/people/actor';
import { chooseSeed, dealDeck } from './dealing';
import { readGoalBefore } from './goal';
import type { Opening, OpenRound, Preferences, Standing } from './protocol';
import { rememberRound } from './round-in-play';

interface StoredRound extends Omit<OpenRound, 'goal'> {
  number: number;
  rulesVersion: number;
  finished: boolean;
}

interface PlayRow extends ActivityPlan, Omit<Standing, 'rule'> {
  activityId: string;
  enrolmentId: string;
  name: string | null;
  forCourse: Partial<Accommodations>;
  forPupil: Partial<Accommodations>;
  preferences: Preferences;
  /** The latest two, newest first. */
  rounds: StoredRound[];
}

const READ_PLAY = `
  SELECT activity.title, activity.game, activity.settings, activity.source, activity.grading,
    activity.class_seed AS "classSeed", activity.leaderboard, person.preferences, person.name,
    activity.id AS "activityId", enrolment.id AS "enrolmentId",
    course.accommodations AS "forCourse", enrolment.accommodations AS "forPupil",
    coalesce(result.rounds_finished, 0) AS "roundsFinished", result.grade,
    result.best_time_ms AS "bestTimeMs", result.best_score AS "bestScore",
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

// It locks its parents first, so that it gives way to an erasure and then inserts nothing.
const INSERT_ROUND = `
  WITH player AS (
    SELECT FROM activities, enrolments WHERE activities.id = $1 AND enrolments.id = $2
    FOR KEY SHARE NOWAIT
  ), result AS (
    INSERT INTO results (activity_id, enrolment_id) SELECT $1, $2 FROM player ON CONFLICT DO NOTHING
  )
  INSERT INTO rounds (activity_id, enrolment_id, number, game, rules_version, settings, seed, deck,
    state, started_at, played_at)
  SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $10 FROM player
  ON CONFLICT DO NOTHING RETURNING id`;

async function readPlay(actor: Actor, activityId: string): Promise<PlayRow> {
  const values = [activityId, actor.enrolmentId];
  const { rows } = await pool().query<PlayRow>({ name: 'read-play', text: READ_PLAY, values });
  if (!rows[0]) throw notFound('activity');
  return rows[0];
}

function forBrowser(
  game: Game,
  { id, seed, state, moveCount, elapsedMs }: Omit<OpenRound, 'goal'>,
): Omit<OpenRound, 'goal'> {
  const shownSeed = game.seed === 'public' ? seed : null;
  return { id, seed: shownSeed, state: game.view(state), moveCount, elapsedMs };
}

const nextNumber = ({ rounds }: PlayRow): number => (rounds[0]?.number ?? 0) + 1;

/** In a game that ends at its goal, each finished round has met it. */
async function goalBefore(game: Game, play: PlayRow, number: number): Promise<GoalStanding> {
  if (game.playsOnAfterGoal) return readGoalBefore(play, number);
  return { met: play.roundsFinished, carried: 0 };
}

function resumableRound(game: Game, [latest]: StoredRound[]): StoredRound | undefined {
  return latest?.rulesVersion === game.version && !latest.finished ? latest : undefined;
}

export async function readOpening(actor: Actor, activityId: string): Promise<Opening> {
  const play = await readPlay(actor, activityId);
  const { title, name, settings, classSeed, leaderboard, preferences, rounds } = play;
  const { roundsFinished, bestTimeMs, bestScore, grade } = play;
  const game = gameById(play.game);
  const last = rounds.find((round) => round.finished && round.rulesVersion === game.version);
  const accommodations = accommodationsFor(play.forCourse, play.forPupil);
  const rule = ruleForPupil(play.grading, accommodations);
  return {
    title,
    name,
    game: play.game,
    settings,
    classSeed,
    leaderboard,
    graded: actor.role === 'pupil',
    asksQuestions: game.deck(settings) !== null,
    accommodations,
    preferences,
    standing: { roundsFinished, bestTimeMs, bestScore, grade, rule },
    goal: await goalBefore(game, play, nextNumber(play)),
    roundIds: rounds.map(({ id }) => id).reverse(),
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
  const number = unfinished?.number ?? nextNumber(play);
  const goal = await goalBefore(game, play, number);
  if (unfinished) return { ...forBrowser(game, unfinished), goal };

  const seed = chooseSeed(game, play.classSeed ?? wantedSeed);
  const deck = await dealDeck(play, game.deck(play.settings), actor.enrolmentId, now);
  const state = game.start(play.settings, seed, deck);
  const { enrolmentId } = actor;
  const values = [
    ...[activityId, enrolmentId, number, play.game, game.version, play.settings],
    ...[seed, JSON.stringify(deck), state, now],
  ];
  const { rows } = await retryLockConflicts(() =>
    pool().query<{ id: string }>({ name: 'insert-round', text: INSERT_ROUND, values }),
  );
  // Another tab opened this round first, or the pupil or the activity has been erased.
  if (!rows[0]) return startRound(actor, activityId, { now });
  const round = { id: rows[0].id, state, moveCount: 0, elapsedMs: 0, goal };
  rememberRound({
    ...round,
    activityId,
    enrolmentId,
    game: play.game,
    rulesVersion: game.version,
    finished: false,
    gradedMoves: null,
  });
  return { ...forBrowser(game, { ...round, seed }), goal };
}
