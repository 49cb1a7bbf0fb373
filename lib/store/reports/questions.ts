import { median } from '@/lib/progress/lists';
import { comparable } from '@/lib/questions/judge';
import { type Activity, getActivity } from '../activities/activities';
import { pool } from '../database/client';
import type { Actor } from '../people/actor';
import { type Listing, readPage } from './listing';
import { type Group, listPupils } from './pupils';
import { ALL_TIMES_SQL } from './summaries';

interface WrongAnswer {
  typed: string;
  times: number;
}

/** How the class did at its first tries. */
export interface QuestionFigures {
  key: string;
  prompt: string;
  expected: string;
  asked: number;
  missed: number;
  medianMs: number | null;
  commonestWrong: WrongAnswer[];
}

export interface QuestionReport {
  /** Most missed first. */
  questions: QuestionFigures[];
  /** How many different questions the class has met. */
  total: number;
}

interface QuestionRow extends Omit<QuestionFigures, 'medianMs' | 'commonestWrong'> {
  total: number;
  timesMs: number[];
  wrongAnswers: string[][] | null;
}

const QUESTIONS_PER_PAGE = 200;
const WRONG_ANSWERS_SHOWN = 3;

// Ranking needs only the lengths of the lists, so just the questions shown are read in full.
const READ_QUESTIONS = `
  WITH summaries AS NOT MATERIALIZED (
    SELECT * FROM question_summaries WHERE activity_id = $1 AND enrolment_id = ANY ($2)
  ), ranked AS (
    SELECT question_key, min(prompt COLLATE "C") AS prompt, count(*) OVER ()::int AS total,
      sum(cardinality(times_ms))::int AS asked, sum(cardinality(wrong_answers))::int AS missed
    FROM summaries GROUP BY question_key
    ORDER BY missed DESC, asked, prompt, question_key LIMIT $3 OFFSET $4
  )
  SELECT question_key AS key, ranked.prompt, total, asked, missed,
    min(expected COLLATE "C") AS expected, ${ALL_TIMES_SQL} AS "timesMs",
    json_agg(wrong_answers) FILTER (WHERE cardinality(wrong_answers) > 0) AS "wrongAnswers"
  FROM ranked JOIN summaries USING (question_key)
  GROUP BY question_key, ranked.prompt, total, asked, missed
  ORDER BY missed DESC, asked, ranked.prompt, question_key`;

/** Spellings that the judge would not tell apart count as one, under the most used of them. */
function commonest(wrongAnswers: string[]): WrongAnswer[] {
  const mostFirst = (first: WrongAnswer, second: WrongAnswer): number =>
    second.times - first.times || first.typed.localeCompare(second.typed);
  const spellings = new Map<string, number>();
  for (const typed of wrongAnswers) spellings.set(typed, (spellings.get(typed) ?? 0) + 1);

  const groups = new Map<string, WrongAnswer>();
  for (const wrong of Array.from(spellings, ([typed, times]) => ({ typed, times })).sort(
    mostFirst,
  )) {
    const key = comparable(wrong.typed, true);
    const group = groups.get(key);
    if (group) group.times += wrong.times;
    else groups.set(key, wrong);
  }
  return [...groups.values()].sort(mostFirst).slice(0, WRONG_ANSWERS_SHOWN);
}

export async function rankQuestions(
  { activityId, enrolmentIds }: Group,
  limit: number,
  offset = 0,
): Promise<QuestionReport> {
  const values = [activityId, enrolmentIds, limit, offset];
  const { rows } = await pool().query<QuestionRow>(READ_QUESTIONS, values);
  return {
    total: rows[0]?.total ?? 0,
    questions: rows.map(({ key, prompt, expected, asked, missed, timesMs, wrongAnswers }) => ({
      ...{ key, prompt, expected, asked, missed },
      medianMs: median(timesMs),
      commonestWrong: commonest(wrongAnswers?.flat() ?? []),
    })),
  };
}

export async function readQuestionPage(
  actor: Actor,
  activityId: string,
  page: number,
): Promise<Listing<QuestionFigures> & { activity: Activity }> {
  const [activity, pupils] = await Promise.all([getActivity(actor, activityId), listPupils(actor)]);
  const group = { activityId, enrolmentIds: pupils.map((pupil) => pupil.id) };
  const listing = await readPage(page, QUESTIONS_PER_PAGE, async (limit, offset) => {
    const { questions, total } = await rankQuestions(group, limit, offset);
    return questions.map((question) => ({ ...question, total }));
  });
  return { activity, ...listing };
}
