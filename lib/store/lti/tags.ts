import { prisma } from '../database/client';
import type { Lms } from './registrations';

/** Which column should bear which revision's id. */
export interface Tagging {
  lms: Lms;
  isCanvas: boolean;
  tag: string;
  /** Whether a copy that missed this tag would have other settings. */
  isEdit: boolean;
  lineItemUrl: string | null;
  /** Before a link's first launch its column is unknown, and is found by the tag that it has. */
  search?: { lineItemsUrl: string; tag: string };
}

/** Nothing where the tag that the link came with still serves, or while the link is not sure. */
export async function readTagging(activityId: string): Promise<Tagging | undefined> {
  const link = await prisma().link.findUnique({
    where: { activityId },
    include: {
      context: { include: { lms: true } },
      activity: { select: { revisions: { orderBy: { number: 'desc' }, take: 2 } } },
    },
  });
  const [latest, earlier] = link?.activity.revisions ?? [];
  if (!link || !latest || latest.choices.length > 0) return undefined;
  if (latest.isCarried && !earlier) return undefined;
  const { lineItemUrl, context } = link;
  const { lms, isCanvas, lineItemsUrl } = context;
  const isUnopened = latest.isCarried && link.linkedAs === null;
  const search = isUnopened && earlier && lineItemsUrl && { lineItemsUrl, tag: earlier.id };
  return {
    lms,
    isCanvas,
    tag: latest.id,
    isEdit: !!earlier,
    lineItemUrl,
    search: search || undefined,
  };
}

export async function setUntagged(id: string, isUntagged: boolean): Promise<void> {
  await prisma().revision.updateMany({ where: { id }, data: { isUntagged } });
}
