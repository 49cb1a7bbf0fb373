import { findLinksToAsk, markAsked, saveAssignees } from '@/lib/store/lti/assignees';
import type { RosterJob } from '@/lib/store/lti/roster';
import { findRoster, readLinkMembers } from './roster';

/** Learns who is given an activity, and some of the course's others. One request at a time. */
export async function refreshAssignees(
  { courseId, activityId }: RosterJob,
  stopping: AbortSignal,
): Promise<void> {
  const roster = await findRoster(courseId);
  if (!roster) return;
  for (const link of await findLinksToAsk(courseId, activityId)) {
    // Beforehand, so that a link that always fails cannot keep the others from their turn.
    await markAsked(link.activityId);
    const members = await readLinkMembers(roster, link.resourceLinkId, stopping);
    if (members) await saveAssignees(roster, link.activityId, members);
  }
}
