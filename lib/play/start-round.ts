import { Refusal } from '@/lib/base/refusal';
import type { Game } from '@/lib/games/game';
import { gameById } from '@/lib/games/registry';
import { isLocked } from '@/lib/progress/dates';
import type { GoalStanding } from '@/lib/progress/goal';
import { ruleForPupil } from '@/lib/progress/grade';
import type { Actor } from '@/lib/store/people/actor';
import { type LatestRound, type Play, readPlay } from '@/lib/store/rounds/play';
import { insertRound } from '@/lib/store/rounds/rounds';
import { chooseSeed, dealDeck } from './dealing';
import { readGoalBefore } from './goal';
import type { Opening, OpenRound } from './protocol';
import { rememberRound } from './round-in-play';

type ShownRound = Pick<OpenRound, 'id' | 'seed' | 'state' | 'moveCount' | 'elapsedMs'>;

function forBrowser(game: Game, { id, seed, state, moveCount, elapsedMs }: ShownRound): ShownRound {
  const shownSeed = game.seed === 'public' ? seed : null;
  return { id, seed: shownSeed, state: game.view(state), moveCount, elapsedMs };
}

const nextNumber = ({ rounds }: Play): number => (rounds[0]?.number ?? 0) + 1;

/** In a game that ends at its goal, each finished round has met it. */
async function goalBefore(game: Game, play: Play, number: number): Promise<GoalStanding> {
  if (game.playsOnAfterGoal) return readGoalBefore(play, number);
  return { met: play.roundsFinished, carried: 0 };
}

/** Once a teacher has opened the activity again, a practice round must not stand in a real one's way. */
function resumableRound({ rounds: [latest], dates }: Play, now: number): LatestRound | undefined {
  const isSetAside = latest?.isPractice && !isLocked(dates, now);
  return latest?.finished || isSetAside ? undefined : latest;
}

export async function readOpening(actor: Actor, activityId: string): Promise<Opening> {
  const play = await readPlay(actor, activityId);
  const { title, settings, classSeed, leaderboard, grading } = play.plan;
  const { name, accommodations, preferences, rounds } = play;
  const { roundsFinished, bestTimeMs, bestScore, grade } = play;
  const game = gameById(play.plan.game);
  const last = rounds.find((round) => round.finished);
  const rule = ruleForPupil(grading, accommodations);
  const now = Date.now();
  const unfinished = resumableRound(play, now);
  return {
    title,
    name,
    game: play.plan.game,
    settings,
    classSeed,
    leaderboard,
    graded: actor.role === 'pupil',
    asksQuestions: game.deck(settings) !== null,
    schedule: { ...play.dates, now },
    accommodations,
    preferences,
    standing: { roundsFinished, bestTimeMs, bestScore, grade, rule },
    goal: await goalBefore(game, play, nextNumber(play)),
    roundIds: rounds.map(({ id }) => id).reverse(),
    resumable: unfinished !== undefined,
    isUnderWay: (unfinished?.moveCount ?? 0) > 0,
    last: last ? forBrowser(game, last) : null,
  };
}

interface StartOptions {
  seed?: string;
  /** The pupil has not been told that the activity is closed, so practice is refused. */
  forGrade?: boolean;
  now?: Date;
  /** Stands in for chance, so that a made-up class is always the same. Never from a request. */
  secret?: string;
}

/** An unfinished round is always taken up again, so that walking away from a bad one gains nothing. */
export async function startRound(
  actor: Actor,
  activityId: string,
  { seed: wantedSeed, forGrade, now = new Date(), secret }: StartOptions = {},
): Promise<OpenRound> {
  const play = await readPlay(actor, activityId);
  const game = gameById(play.plan.game);
  const schedule = { ...play.dates, now: now.getTime() };
  const isPractice = isLocked(schedule, schedule.now);
  if (isPractice && forGrade) {
    throw new Refusal(409, 'closed', 'This activity has closed. Play is now practice.', {
      schedule,
    });
  }
  const unfinished = resumableRound(play, schedule.now);
  const number = unfinished?.number ?? nextNumber(play);
  const goal = await goalBefore(game, play, number);
  const terms = { game: play.plan.game, goal, schedule, isPractice };
  if (unfinished) return { ...forBrowser(game, unfinished), ...terms };

  const { plan, enrolmentId } = play;
  const seed = chooseSeed(game, plan.classSeed ?? wantedSeed, secret);
  const deck = await dealDeck(plan, game.deck(plan.settings), enrolmentId, now, secret);
  const state = game.start(plan.settings, seed, deck, game.version);
  const dealt = { activityId, enrolmentId, number, game: plan.game, state };
  const toReplay = { rulesVersion: game.version, settings: plan.settings, seed, deck };
  const id = await insertRound({ ...dealt, ...toReplay, isPractice }, now);
  // Another tab opened this round first, or the pupil or the activity has been erased.
  if (!id) return startRound(actor, activityId, { forGrade, now });
  const round = { ...dealt, id, moveCount: 0, elapsedMs: 0, finishedAt: null, gradedMoves: null };
  rememberRound({ ...round, goal });
  return { ...forBrowser(game, { ...round, seed }), ...terms };
}
