import { gameById } from '@/lib/games/registry';
import { type Activity, getActivity } from '../activities/activities';
import { pool } from '../database/client';
import type { Actor } from '../people/actor';
import type { PupilProgress } from '../progress/report';
import { type Listing, readPage } from './listing';
import { readNeeds } from './needs';
import { getPupil, listPupils, type Pupil } from './pupils';
import { type Counts, type PupilStanding, readStandings } from './standings';
import { readLastRound, readTrend, type TrendStep } from './trend';

export interface RoundFigures {
  id: string;
  number: number;
  startedAt: Date;
  finished: boolean;
  asked: number;
  rightFirstTry: number;
  elapsedMs: number;
  medianAnswerMs: number | null;
  score: number | null;
  counts: Counts;
  /** Null where the game's rules have changed since, so that today's views cannot draw it. */
  state: unknown;
}

export interface ErrorAsTyped {
  roundId: string;
  round: number;
  moveNumber: number;
  answeredAt: Date;
  prompt: string;
  expected: string;
  typed: string;
  try: number;
  lastKeyMs: number;
}

export interface PupilReport {
  activity: Activity;
  pupil: Pupil;
  classmates: Pupil[];
  standing: PupilStanding | null;
  /** Null unless there is a reason to help. */
  needs: PupilProgress | null;
  trend: TrendStep[];
  classTrend: TrendStep[];
  /** Both are newest first. */
  rounds: Listing<RoundFigures>;
  errors: Listing<ErrorAsTyped>;
}

export type PagedList = 'rounds' | 'errors';

const PER_PAGE = { rounds: 20, errors: 100 };

const READ_ROUNDS = `
  SELECT id, number, started_at AS "startedAt", finished_at IS NOT NULL AS finished, asked,
    right_first_try AS "rightFirstTry", elapsed_ms AS "elapsedMs", score, counts, total,
    CASE WHEN rules_version = $5 THEN state END AS state,
    (SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY last_key_ms) FROM answers
     WHERE round_id = page.id AND try = 1) AS "medianAnswerMs"
  FROM (
    SELECT *, count(*) OVER ()::int AS total FROM rounds
    WHERE activity_id = $1 AND enrolment_id = $2 ORDER BY number DESC LIMIT $3 OFFSET $4
  ) page
  ORDER BY number DESC`;

const READ_ERRORS = `
  SELECT round_id AS "roundId", number AS round, move_number AS "moveNumber", prompt, expected,
    typed, try, answered_at AS "answeredAt", last_key_ms AS "lastKeyMs",
    count(*) OVER ()::int AS total
  FROM rounds JOIN answers ON round_id = rounds.id
  WHERE rounds.activity_id = $1 AND rounds.enrolment_id = $2 AND NOT correct
  ORDER BY number DESC, move_number DESC LIMIT $3 OFFSET $4`;

export async function readPupilReport(
  actor: Actor,
  { activityId, enrolmentId }: { activityId: string; enrolmentId: string },
  pages: Record<PagedList, number>,
): Promise<PupilReport> {
  const [activity, pupil, classmates] = await Promise.all([
    getActivity(actor, activityId),
    getPupil(actor, enrolmentId),
    listPupils(actor),
  ]);
  const alone = { activityId, enrolmentIds: [pupil.id] };
  const wholeClass = { activityId, enrolmentIds: classmates.map(({ id }) => id) };
  const [{ byPupil }, lastRound] = await Promise.all([readStandings(alone), readLastRound(alone)]);
  const standing = byPupil.get(pupil.id) ?? null;
  const readList = <Item>(
    list: PagedList,
    sql: string,
    ...more: unknown[]
  ): Promise<Listing<Item>> =>
    readPage<Item>(pages[list], PER_PAGE[list], async (limit, offset) => {
      const values = [activityId, pupil.id, limit, offset, ...more];
      return (await pool().query<Item & { total: number }>(sql, values)).rows;
    });
  const [trend, classTrend, rounds, errors, [needs = null]] = await Promise.all([
    readTrend(alone, lastRound),
    readTrend(wholeClass, lastRound),
    readList<RoundFigures>('rounds', READ_ROUNDS, gameById(activity.game).version),
    readList<ErrorAsTyped>('errors', READ_ERRORS),
    readNeeds(actor.courseId, activityId, [pupil]),
  ]);
  return { activity, pupil, classmates, standing, needs, trend, classTrend, rounds, errors };
}
