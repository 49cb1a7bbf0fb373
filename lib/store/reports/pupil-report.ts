import { z } from 'zod';
import { type Activity, getActivity } from '../activities/activities';
import { queryRows, sql } from '../database/sql';
import type { Actor } from '../people/actor';
import type { PupilProgress } from '../progress/report';
import { MEDIAN_ANSWER, oneTry, ROUND_COLUMNS, roundOutcome, TRY_COLUMNS } from './figures';
import { type Listing, readPage } from './listing';
import { readNeeds } from './needs';
import { getPupil, listPupils, type Pupil } from './pupils';
import { type PupilStanding, readStandings } from './standings';
import { readTimings, type Timing } from './timings';
import { readLastRound, readTrend, type TrendStep } from './trend';

const roundRow = roundOutcome.extend({
  id: z.string(),
  startedAt: z.date(),
  medianAnswerMs: z.number().nullable(),
  state: z.unknown(),
  total: z.number(),
});

const errorRow = oneTry.extend({
  roundId: z.string(),
  round: z.number(),
  moveNumber: z.number(),
  answeredAt: z.date(),
  total: z.number(),
});

export type RoundFigures = z.infer<typeof roundRow>;
export type ErrorAsTyped = z.infer<typeof errorRow>;

export interface PupilReport {
  activity: Activity;
  pupil: Pupil & { active: boolean };
  classmates: Pupil[];
  standing: PupilStanding | null;
  timing?: Timing;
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

function readRounds(
  activity: Activity,
  pupil: Pupil,
  page: number,
): Promise<Listing<RoundFigures>> {
  return readPage(page, PER_PAGE.rounds, (limit, offset) =>
    queryRows(
      roundRow,
      sql`SELECT id, ${ROUND_COLUMNS}, started_at AS "startedAt", total,
          state,
          (${MEDIAN_ANSWER} WHERE round_id = page.id) AS "medianAnswerMs"
        FROM (
          SELECT *, count(*) OVER ()::int AS total FROM rounds
          WHERE activity_id = ${activity.id} AND enrolment_id = ${pupil.id}
          ORDER BY number DESC LIMIT ${limit} OFFSET ${offset}
        ) page
        ORDER BY number DESC`,
    ),
  );
}

function readErrors(
  activity: Activity,
  pupil: Pupil,
  page: number,
): Promise<Listing<ErrorAsTyped>> {
  return readPage(page, PER_PAGE.errors, (limit, offset) =>
    queryRows(
      errorRow,
      sql`SELECT round_id AS "roundId", number AS round, move_number AS "moveNumber", ${TRY_COLUMNS},
          answered_at AS "answeredAt", count(*) OVER ()::int AS total
        FROM rounds JOIN answers ON round_id = rounds.id
        WHERE rounds.activity_id = ${activity.id} AND rounds.enrolment_id = ${pupil.id} AND NOT correct
        ORDER BY number DESC, move_number DESC LIMIT ${limit} OFFSET ${offset}`,
    ),
  );
}

export async function readPupilReport(
  actor: Actor,
  { activityId, enrolmentId }: { activityId: string; enrolmentId: string },
  pages: Record<PagedList, number>,
): Promise<PupilReport> {
  const [activity, pupil, classmates] = await Promise.all([
    getActivity(actor, activityId),
    getPupil(actor, enrolmentId),
    listPupils(actor, activityId),
  ]);
  const alone = { activityId, enrolmentIds: [pupil.id] };
  const wholeClass = { activityId, enrolmentIds: classmates.map(({ id }) => id) };
  const [{ byPupil }, lastRound] = await Promise.all([readStandings(alone), readLastRound(alone)]);
  const standing = byPupil.get(pupil.id) ?? null;
  const [trend, classTrend, rounds, errors, [needs = null], timings] = await Promise.all([
    readTrend(alone, lastRound),
    readTrend(wholeClass, lastRound),
    readRounds(activity, pupil, pages.rounds),
    readErrors(activity, pupil, pages.errors),
    readNeeds(actor.courseId, activity, [pupil]),
    readTimings(alone),
  ]);
  const timing = timings.get(pupil.id);
  return {
    activity,
    pupil,
    classmates,
    standing,
    timing,
    needs,
    trend,
    classTrend,
    rounds,
    errors,
  };
}
