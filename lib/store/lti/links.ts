import { randomUUID } from 'node:crypto';
import { Refusal } from '@/lib/base/refusal';
import { planColumns, toActivity } from '../activities/activities';
import { pool, prisma } from '../database/client';
import { inTransaction } from '../database/transaction';
import type { Activity, Course } from '../generated/client';
import type { Actor } from '../people/actor';
import { queueGrades } from './grade-status';
import { findOriginal, type Lineage } from './originals';
import type { Lms } from './registrations';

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

type Linked = Pick<Activity, 'id' | 'game' | 'linkedAs' | 'linkTitle' | 'lineItemUrl'>;

async function findLinked(courseId: string, { resourceLinkId }: Link): Promise<Linked | null> {
  const { rows } = await pool().query<Linked>({
    name: 'find-linked',
    text: `SELECT id, game, linked_as AS "linkedAs", link_title AS "linkTitle",
        line_item_url AS "lineItemUrl"
      FROM activities WHERE course_id = $1 AND resource_link_id = $2`,
    values: [courseId, resourceLinkId],
  });
  return rows[0] ?? null;
}

/** The first link to launch takes the picker's activity. Every other gets a copy of its plan. */
async function attach(courseId: string, launched: Link, original: Activity): Promise<void> {
  const link = { ...launched, linkKey: original.linkKey };
  await inTransaction(async (transaction) => {
    // A teacher chose new content for the link: the old activity keeps its results, not the column.
    await transaction.activity.updateMany({
      where: {
        courseId,
        resourceLinkId: link.resourceLinkId,
        OR: [{ linkedAs: null }, { linkedAs: { not: link.linkedAs } }],
      },
      data: { resourceLinkId: null, lineItemUrl: null },
    });
    const taken = await transaction.activity.updateMany({
      where: { id: original.id, courseId, linkedAs: null, resourceLinkId: null },
      data: link,
    });
    if (taken.count === 1) return;
    const isRenamed = link.linkTitle !== (original.linkTitle ?? original.title);
    const title = (isRenamed && link.linkTitle) || original.title;
    const data = { ...planColumns(toActivity(original)), title, courseId, ...link };
    await transaction.activity.createMany({ data, skipDuplicates: true });
  });
}

async function moveToColumn(id: string, lineItemUrl: string | null): Promise<void> {
  await inTransaction(async (transaction) => {
    await transaction.activity.update({ where: { id }, data: { lineItemUrl } });
    await queueGrades(transaction, { activityId: id });
  });
}

async function isColumnGone(activityId: string): Promise<boolean> {
  return (await prisma().result.count({ where: { activityId, refusal: 'column-gone' } })) > 0;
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
  if (lineItemUrl && lineItemUrl !== activity.lineItemUrl) await moveToColumn(id, lineItemUrl);
  // A link with no column of its own uses one that we made, and so can make again.
  if (!lineItemUrl && activity.lineItemUrl && (await isColumnGone(id)))
    await moveToColumn(id, null);
  if (linkTitle && linkTitle !== activity.linkTitle) {
    await prisma().activity.update({ where: { id }, data: { linkTitle } });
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
): Promise<Pick<Activity, 'id' | 'game'> | null> {
  const key = JSON.stringify([courseId, link, lineage]);
  const activity =
    resolving.get(key) ?? resolveLink(courseId, link, lineage).finally(() => resolving.delete(key));
  resolving.set(key, activity);
  return activity;
}

/** For the link that a teacher is placing. No token and no page holds it, as they do the id. */
export async function issueLinkKey({ courseId }: Actor, id: string): Promise<string> {
  const linkKey = randomUUID();
  await prisma().activity.update({ where: { id, courseId }, data: { linkKey } });
  return linkKey;
}

/** Gives a link with no settings the activity that a teacher has just made for it. */
export async function fillLink({ courseId }: Actor, link: Link, id: string): Promise<void> {
  if (await findLinked(courseId, link)) {
    await prisma().activity.delete({ where: { id, courseId } });
    const message = 'This link already has an activity. Open it again to see or edit it.';
    throw new Refusal(409, 'link-filled', message);
  }
  // A link with no id has no copies to recognise, so its activity gets a key that no link holds.
  const linkKey = link.linkedAs ? link.linkKey : randomUUID();
  await prisma().activity.update({ where: { id, courseId }, data: { ...link, linkKey } });
}

export function findCourse(courseId: string): Promise<(Course & { lms: Lms }) | null> {
  return prisma().course.findUnique({ where: { id: courseId }, include: { lms: true } });
}
