import { notFound } from '@/lib/base/refusal';
import { factsToPractise, type MappedFact, masteryOf, pupilMap } from '@/lib/progress/fact-map';
import { type Gain, GAIN_KINDS, gainOf } from '@/lib/progress/gains';
import { quickLimitMs } from '@/lib/progress/mastery';
import { factKey } from '@/lib/progress/tries';
import type { Fact } from '@/lib/questions/question';
import { pool, prisma } from '../database/client';
import { type Actor, requireId } from '../people/actor';
import { readOwnHistory } from './histories';
import { assignedFacts, readActivities } from './scope';
import { factOfAnswerSql } from './summaries';

/** A child takes in about this many at a sitting. */
const NEXT_FACTS = 4;

export interface OwnProgress {
  facts: MappedFact[];
  practiseNext: Fact[];
}

export async function readOwnProgress(actor: Actor): Promise<OwnProgress> {
  const [{ histories, limits }, activities] = await Promise.all([
    readOwnHistory(actor.enrolmentId),
    readActivities(actor.courseId),
  ]);
  const mastery = masteryOf(histories, limits);
  return {
    facts: pupilMap(mastery, assignedFacts(activities)),
    practiseNext: factsToPractise(mastery, ['weak', 'slow']).slice(0, NEXT_FACTS),
  };
}

const FACTS_OF_ROUND = `
  SELECT operation, ${factOfAnswerSql.a} AS a, ${factOfAnswerSql.b} AS b, count(*)::int AS tries
  FROM answers answer WHERE round_id = $1 AND try = 1 AND operation IS NOT NULL
  GROUP BY 1, 2, 3 ORDER BY 1, 3, 2`;

/** What improved in the round that the actor has just played, the best news first. */
export async function readRoundGains({ enrolmentId }: Actor, roundId: string): Promise<Gain[]> {
  const where = { id: requireId(roundId, 'round'), enrolmentId };
  if ((await prisma().round.count({ where })) === 0) throw notFound('round');
  const [{ histories, limits }, { rows }] = await Promise.all([
    readOwnHistory(enrolmentId),
    pool().query<Fact & { tries: number }>(FACTS_OF_ROUND, [roundId]),
  ]);
  const limitMs = quickLimitMs(limits, histories);
  const triesByKey = new Map(histories.map((history) => [factKey(history), history.tries]));
  const gained = rows.map(({ tries, ...fact }) => ({
    fact,
    kind: gainOf(triesByKey.get(factKey(fact)) ?? [], tries, limitMs),
  }));
  return GAIN_KINDS.map((kind) => ({
    kind,
    facts: gained.filter((gain) => gain.kind === kind).map(({ fact }) => fact),
  })).filter(({ facts }) => facts.length > 0);
}
