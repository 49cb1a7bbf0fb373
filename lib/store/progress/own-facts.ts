import { z } from 'zod';
import { masteryOf, type OwnMap } from '@/lib/progress/fact-map';
import { type OwnFacts, ownFactsOf, withoutFactsAhead } from '@/lib/progress/own-facts';
import type { Activity } from '../activities/activities';
import { type PupilPlace, readPlaces } from '../daily/places';
import { queryRows, sql } from '../database/sql';
import type { PupilHistory } from './histories';
import { inActivity, type Scope } from './scope';

/** By enrolment: the activities that each was given, and had begun by the scope's end. */
async function readOpened(scope: Scope): Promise<Map<string, string[]>> {
  const inTime = sql`EXISTS (
    SELECT FROM rounds WHERE started_at < ${scope.until}
      AND (activity_id, enrolment_id, number) = (results.activity_id, results.enrolment_id, 1))`;
  const rows = await queryRows(
    z.object({ id: z.string(), opened: z.array(z.string()) }),
    sql`SELECT enrolment_id AS id, array_agg(activity_id::text) AS opened FROM results
      WHERE enrolment_id = ANY (${scope.enrolmentIds}::uuid[]) AND ${inActivity(scope)}
        AND ${scope.until ? inTime : sql`true`} AND NOT EXISTS (
          SELECT FROM exemptions WHERE ended_at IS NULL
            AND (activity_id, enrolment_id) = (results.activity_id, results.enrolment_id))
      GROUP BY 1`,
  );
  return new Map(rows.map(({ id, opened }) => [id, opened]));
}

/** Gives the map of each of these histories. `openNow` is the activity that the pupil has before them, which they may not have begun. */
export async function readOwnMaps(
  scope: Scope,
  activities: Activity[],
  histories: PupilHistory[],
  openNow?: string,
): Promise<(history: PupilHistory) => OwnMap> {
  const opened = await readOpened(scope);
  const whole = scope.activityId === null && scope.until === null ? histories : undefined;
  const places = new Map<string, Map<string, PupilPlace>>();
  for (const { id } of activities.filter(({ game }) => game === 'daily')) {
    places.set(id, await readPlaces(id, scope.enrolmentIds, new Date(), whole));
  }

  const shared = new Map<string, OwnFacts>();
  return function mapOf({ id, limits, inferred, ...history }: PupilHistory): OwnMap {
    const own = activities
      .filter((plan) => plan.id === openNow || opened.get(id)?.includes(plan.id))
      .map((plan) => ({ plan, rungId: places.get(plan.id)?.get(id)?.rungId }));
    const key = own.map(({ plan, rungId }) => [plan.id, rungId]).join();
    const facts = shared.get(key) ?? ownFactsOf(own);
    shared.set(key, facts);
    const mastery = withoutFactsAhead(masteryOf(history.histories, limits, inferred), facts);
    return { mastery, assigned: facts.assigned };
  };
}
