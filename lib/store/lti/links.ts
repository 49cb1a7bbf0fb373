import { z } from 'zod';
import { prepared, queryRows, sql } from '../database/sql';
import { inTransaction } from '../database/transaction';
import { followColumn } from './columns';
import { attachCopy } from './copies';
import { findOriginals, type Lineage, type Link, type LmsLookups } from './originals';

const linkedRow = z.object({
  id: z.string(),
  game: z.string(),
  linkedAs: z.string().nullable(),
  linkTitle: z.string().nullable(),
  lineItemUrl: z.string().nullable(),
});

type Linked = z.infer<typeof linkedRow>;

async function findLinked(courseId: string, { resourceLinkId }: Link): Promise<Linked | null> {
  const find = sql`
    SELECT id, game, linked_as AS "linkedAs", link_title AS "linkTitle",
      line_item_url AS "lineItemUrl"
    FROM links JOIN activities ON id = activity_id
    WHERE links.course_id = ${courseId}::uuid AND resource_link_id = ${resourceLinkId}`;
  return (await queryRows(linkedRow, prepared('find-linked', find)))[0] ?? null;
}

/** Reports call an activity what the course calls it. */
function followRenaming(activityId: string, linkTitle: string): Promise<void> {
  return inTransaction(async (database) => {
    await database.link.updateMany({ where: { activityId }, data: { linkTitle } });
    await database.activity.updateMany({ where: { id: activityId }, data: { title: linkTitle } });
  });
}

async function resolveLink(
  link: Link,
  lineage: Lineage,
  lookups: LmsLookups,
): Promise<Linked | null> {
  const { linkedAs, linkTitle, lineItemUrl } = link;
  let activity = await findLinked(lineage.courseId, link);
  if (!activity || (linkedAs && linkedAs !== activity.linkedAs)) {
    await attachCopy(link, lineage, await findOriginals(link, lineage, lookups));
    activity = await findLinked(lineage.courseId, link);
  }
  if (!activity) return null;
  await followColumn(activity, lineItemUrl);
  if (linkTitle && linkTitle !== activity.linkTitle) await followRenaming(activity.id, linkTitle);
  return activity;
}

// A whole class opens a link at once, and can share one answer.
const resolving = new Map<string, Promise<Linked | null>>();

/** The activity behind a launched link, or null while it has no settings. */
export function openLink(
  link: Link,
  lineage: Lineage,
  lookups: LmsLookups,
): Promise<Linked | null> {
  const key = JSON.stringify([link, lineage]);
  const activity =
    resolving.get(key) ?? resolveLink(link, lineage, lookups).finally(() => resolving.delete(key));
  resolving.set(key, activity);
  return activity;
}
