import { randomUUID } from 'node:crypto';
import { Refusal } from '@/lib/base/refusal';
import type { Activity } from '../activities/activities';
import { prisma } from '../database/client';
import type { Actor } from '../people/actor';
import { changeContext } from './contexts';
import type { Link } from './originals';
import { addRevision } from './revisions';

/**
 * For the link that a teacher is placing: its key, which no token and no page holds as they do the
 * id, and the tag for its column.
 */
export function placeLink(
  { courseId }: Actor,
  plan: Activity,
): Promise<{ linkKey: string; tag: string }> {
  const activityId = plan.id;
  const family = { familyId: activityId, isCarried: true, linkKey: randomUUID() };
  return changeContext(courseId, async (database) => {
    await database.link.create({ data: { activityId, courseId, linkTitle: plan.title } });
    const tag = await addRevision(database, { activityId, family, plan });
    return { linkKey: family.linkKey, tag };
  });
}

export const linkFilled = (): Refusal =>
  new Refusal(
    409,
    'link-filled',
    'This link already has an activity. Open it again to see or edit it.',
  );

/** Gives a link with no settings the activity that a teacher has just made for it. */
export async function fillLink({ courseId }: Actor, link: Link, plan: Activity): Promise<void> {
  const { linkKey = null, ...columns } = link;
  const activityId = plan.id;
  const family = { familyId: link.linkedAs ?? activityId, isCarried: !!link.linkedAs, linkKey };
  const isFilled = await changeContext(courseId, async (database) => {
    const data = { ...columns, activityId, courseId };
    const { count } = await database.link.createMany({ data, skipDuplicates: true });
    if (count === 1) await addRevision(database, { activityId, family, plan });
    return count === 1;
  });
  if (isFilled) return;
  await prisma().activity.delete({ where: { id: activityId, courseId } });
  throw linkFilled();
}
