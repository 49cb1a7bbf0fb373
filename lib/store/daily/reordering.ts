import { dailySettingsOf } from '@/lib/progress/activity-kind';
import type { ActivityPlan } from '@/lib/progress/activity-plan';
import type { Database } from '../database/client';

/**
 * Call it in the transaction that edits a daily activity. On another curriculum's ladder the same
 * rung may stand above tables that a pupil has never met, so each place is found again from their
 * answers. A teacher's choice that still holds is kept.
 */
export async function dropPlacesIfReordered(
  database: Database,
  activityId: string,
  before: ActivityPlan,
  after: ActivityPlan,
): Promise<void> {
  if (dailySettingsOf(before)?.order === dailySettingsOf(after)?.order) return;
  await database.ladderPlace.deleteMany({ where: { activityId, setAt: null } });
}
