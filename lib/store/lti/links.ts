import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { Refusal } from '@/lib/base/refusal';
import { planColumns, toActivity } from '../activities/activities';
import { prisma } from '../database/client';
import { prepared, queryRows, sql } from '../database/sql';
import type { Actor } from '../people/actor';
import { followColumn } from './columns';
import { changeContext } from './contexts';
import { findOriginal, type Lineage, type Original } from './originals';

/** A link in an LMS course, as its launch describes it. */
export interface Link {
  resourceLinkId: string;
  /** The activity id that the link carries. Copies of the link carry the same one. */
  linkedAs?: string;
  /** A secret that came with that id from the picker, and that copies carry too. */
  linkKey?: string;
  linkTitle?: string;
  lineItemUrl?: string;
}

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

/** The first link to launch takes the picker's activity. Every other gets a copy of its plan. */
function attach(courseId: string, launched: Link, original: Original): Promise<void> {
  const link = { ...launched, courseId, linkKey: original.linkKey };
  const here = { courseId, resourceLinkId: link.resourceLinkId };
  return changeContext(courseId, async (database) => {
    // Another process has just done it.
    if (await database.link.count({ where: { ...here, linkedAs: link.linkedAs } })) return;
    // A teacher chose new content for the link: the old activity keeps its results, not the column.
    await database.link.updateMany({
      where: here,
      data: { resourceLinkId: null, lineItemUrl: null },
    });
    const taken = await database.link.updateMany({
      where: { activityId: original.activityId, courseId, linkedAs: null, resourceLinkId: null },
      data: link,
    });
    if (taken.count === 1) return;
    const plan = planColumns(toActivity(original.activity));
    const isRenamed = link.linkTitle !== (original.linkTitle ?? plan.title);
    const title = (isRenamed && link.linkTitle) || plan.title;
    await database.activity.create({ data: { ...plan, title, courseId, link: { create: link } } });
  });
}

async function resolveLink(courseId: string, link: Link, lineage: Lineage): Promise<Linked | null> {
  let activity = await findLinked(courseId, link);
  const { linkedAs, linkKey, linkTitle, lineItemUrl } = link;
  if (linkedAs && linkedAs !== activity?.linkedAs) {
    const original = await findOriginal(courseId, { linkedAs, linkKey, linkTitle }, lineage);
    if (original) {
      await attach(courseId, link, original);
      activity = await findLinked(courseId, link);
    }
  }
  if (!activity) return null;
  const { id } = activity;
  await followColumn(activity, lineItemUrl);
  if (linkTitle && linkTitle !== activity.linkTitle) {
    await prisma().link.update({ where: { activityId: id }, data: { linkTitle } });
  }
  return activity;
}

// A whole class opens a link at once, and can share one answer.
const resolving = new Map<string, Promise<Linked | null>>();

/** The activity behind a launched link, or null while it has no settings. */
export function openLink(
  { courseId }: Actor,
  link: Link,
  lineage: Lineage,
): Promise<Linked | null> {
  const key = JSON.stringify([courseId, link, lineage]);
  const activity =
    resolving.get(key) ?? resolveLink(courseId, link, lineage).finally(() => resolving.delete(key));
  resolving.set(key, activity);
  return activity;
}

/** For the link that a teacher is placing. No token and no page holds it, as they do the id. */
export async function issueLinkKey({ courseId }: Actor, activityId: string): Promise<string> {
  const data = { activityId, courseId, linkKey: randomUUID() };
  await changeContext(courseId, (database) => database.link.create({ data }));
  return data.linkKey;
}

/** Gives a link with no settings the activity that a teacher has just made for it. */
export async function fillLink({ courseId }: Actor, link: Link, activityId: string): Promise<void> {
  // A link with no id has no copies to recognise, so it gets a key that no link in the LMS holds.
  const linkKey = link.linkedAs ? link.linkKey : randomUUID();
  const data = { ...link, activityId, courseId, linkKey };
  const { count } = await changeContext(courseId, (database) =>
    database.link.createMany({ data, skipDuplicates: true }),
  );
  if (count === 1) return;
  await prisma().activity.delete({ where: { id: activityId, courseId } });
  const message = 'This link already has an activity. Open it again to see or edit it.';
  throw new Refusal(409, 'link-filled', message);
}
