import { z } from 'zod';
import {
  factsToPractise,
  inCellOrder,
  type MappedFact,
  masteryOf,
  pupilMap,
} from '@/lib/progress/fact-map';
import { type Gain, GAIN_KINDS, gainOf } from '@/lib/progress/gains';
import { quickLimitMs } from '@/lib/progress/mastery';
import { factKey } from '@/lib/progress/tries';
import type { Fact } from '@/lib/questions/question';
import { queryRows, sql } from '../database/sql';
import type { Actor } from '../people/actor';
import { getOwnRound } from '../rounds/rounds';
import { factColumns } from './first-tries';
import { readOwnHistory } from './histories';
import { assignedFacts, readActivities } from './scope';

/** A child takes in about this many at a sitting. */
const NEXT_FACTS = 4;

export interface OwnProgress {
  facts: MappedFact[];
  practiseNext: Fact[];
}

export async function readOwnProgress(actor: Actor): Promise<OwnProgress> {
  const [{ histories, limits, inferred }, activities] = await Promise.all([
    readOwnHistory(actor.enrolmentId),
    readActivities(actor.courseId),
  ]);
  const mastery = masteryOf(histories, limits, inferred);
  return {
    facts: pupilMap(mastery, assignedFacts(activities)),
    practiseNext: factsToPractise(mastery, ['weak', 'slow']).slice(0, NEXT_FACTS),
  };
}

const triedFact = factColumns.extend({ tries: z.number() });

/** What improved in the round that the actor has just played, the best news first. */
export async function readRoundGains(actor: Actor, roundId: string): Promise<Gain[]> {
  await getOwnRound(actor, roundId);
  const factsOfRound = sql`
    SELECT skill, item, count(*)::int AS tries FROM answers
    WHERE round_id = ${roundId} AND try = 1 AND skill IS NOT NULL GROUP BY skill, item`;
  const [{ histories, limits }, rows] = await Promise.all([
    readOwnHistory(actor.enrolmentId),
    queryRows(triedFact, factsOfRound),
  ]);
  const limitMs = quickLimitMs(limits, histories);
  const triesByKey = new Map(histories.map((history) => [factKey(history), history.tries]));
  rows.sort(
    (first, second) => first.skill.localeCompare(second.skill) || inCellOrder(first, second),
  );
  const gained = rows.map(({ tries, ...fact }) => ({
    fact,
    kind: gainOf(triesByKey.get(factKey(fact)) ?? [], tries, limitMs),
  }));
  return GAIN_KINDS.map((kind) => ({
    kind,
    facts: gained.filter((gain) => gain.kind === kind).map(({ fact }) => fact),
  })).filter(({ facts }) => facts.length > 0);
}
