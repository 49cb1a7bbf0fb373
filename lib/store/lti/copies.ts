import { planColumns } from '../activities/activities';
import type { Database } from '../database/client';
import type { Revision } from '../generated/client';
import { changeContext } from './contexts';
import type { Lineage, Link } from './originals';
import { addRevision, digestOf, latestRevision, planOf, playable } from './revisions';

const UNNAMED = 'Fact Arcade';

type Home = Pick<Lineage, 'courseId' | 'contextId'>;

/** The picker's own activity, if no link has opened it yet and this link may be the one placed. */
async function findUnopened(
  database: Database,
  { linkedAs }: Link,
  { courseId, contextId }: Home,
  originals: Revision[],
): Promise<Revision | undefined> {
  const where = { activityId: linkedAs, courseId, linkedAs: null, resourceLinkId: null };
  if (!linkedAs || (await database.link.count({ where })) === 0) return undefined;
  const latest = await latestRevision(linkedAs, database);
  const digests = originals.map((original) => digestOf(original, contextId));
  return latest && digests.includes(digestOf(latest, contextId)) ? latest : undefined;
}

/** A copied course most likely keeps the hours of its original, unless that has been erased. */
async function inheritTimeZone(
  database: Database,
  courseId: string,
  originalId: string | null,
): Promise<void> {
  await database.$executeRaw`
    UPDATE courses SET time_zone = (
      SELECT time_zone FROM activities JOIN courses original ON original.id = course_id
      WHERE activities.id = ${originalId}::uuid
    ) WHERE id = ${courseId} AND time_zone IS NULL`;
}

/**
 * Gives a newly seen link its activity: the picker's for the first, and a copy for every other. Of
 * several possible originals it plays the oldest, until a teacher chooses.
 */
export async function attachCopy(link: Link, home: Home, originals: Revision[]): Promise<void> {
  const candidates = await playable(originals);
  const [oldest] = candidates;
  if (!oldest) return;
  const choices = originals.length > 1 ? candidates.map(({ id }) => id) : [];
  const { courseId, contextId } = home;
  const { resourceLinkId, linkedAs, linkTitle, lineItemUrl } = link;
  const here = { courseId, resourceLinkId };
  const columns = { ...here, linkedAs, lineItemUrl };
  await changeContext(courseId, async (database) => {
    // Another process has just done it.
    if (await database.link.count({ where: { ...here, linkedAs } })) return;
    // A teacher chose new content for the link: the old activity keeps its results, not the column.
    await database.link.updateMany({
      where: here,
      data: { resourceLinkId: null, lineItemUrl: null },
    });
    const unopened = await findUnopened(database, link, home, candidates);
    const family = unopened ?? oldest;
    const plan = planOf(family, contextId, linkTitle ?? UNNAMED);
    if (unopened) {
      const activityId = unopened.familyId;
      await database.link.update({ where: { activityId }, data: columns });
      if (choices.length > 0) await addRevision(database, { activityId, family, plan, choices });
      return;
    }
    if (plan.game === 'daily') await inheritTimeZone(database, courseId, family.activityId);
    const data = { ...planColumns(plan), courseId, link: { create: { ...columns, linkTitle } } };
    const { id: activityId } = await database.activity.create({ data });
    await addRevision(database, { activityId, family, plan, choices });
  });
}
