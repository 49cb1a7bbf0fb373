import { isDeepStrictEqual } from 'node:util';
import type { ActivityPlan } from '@/lib/progress/activity-plan';
import type { Database } from '../database/client';
import { goalColumn } from './attendance';

/**
 * Call it in the transaction that edits a daily activity. It notes the goal that the edit replaces,
 * unless no pupil has begun under it.
 */
export async function keepEarlierGoal(
  database: Database,
  activityId: string,
  before: ActivityPlan,
  after: ActivityPlan,
): Promise<void> {
  const goal = goalColumn.parse(before.settings);
  if (isDeepStrictEqual(goal, goalColumn.parse(after.settings))) return;
  await database.$executeRaw`
    UPDATE activities
    SET earlier_goals = earlier_goals || ${JSON.stringify({ ...goal, until: new Date() })}::jsonb
    WHERE id = ${activityId} AND EXISTS (
      SELECT FROM results JOIN enrolments ON enrolments.id = enrolment_id
      WHERE activity_id = activities.id AND role = 'pupil'
    )`;
}
