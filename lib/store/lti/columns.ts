import { getActivity } from '../activities/activities';
import { prisma } from '../database/client';
import { fromNow } from '../database/clock';
import { inTransaction } from '../database/transaction';
import type { Prisma } from '../generated/client';
import { type Actor, requireEditing } from '../people/actor';
import { queueGrades } from './grade-status';

interface LinkColumn {
  activityId: string;
  lineItemUrl?: string | null;
}

/** Changes the link if it is as `from` says, and sends every grade to wherever it then leads. */
function changeColumn(
  from: LinkColumn,
  data: Pick<Prisma.LinkUpdateInput, 'lineItemUrl' | 'wantsColumn'>,
): Promise<void> {
  return inTransaction(async (database) => {
    const { count } = await database.link.updateMany({ where: from, data });
    if (count > 0) await queueGrades(database, { activityId: from.activityId, isNewColumn: true });
  });
}

/** A launch that names no column proves nothing, since Canvas never names one that we made. */
export async function followColumn(
  stored: { id: string; lineItemUrl: string | null },
  launched: string | undefined,
): Promise<void> {
  if (!launched || launched === stored.lineItemUrl) return;
  await changeColumn({ activityId: stored.id }, { lineItemUrl: launched, wantsColumn: false });
}

/** For a column that the LMS no longer has. It stays away until a launch names one, or a teacher asks. */
export function forgetColumn({ activityId, lineItemUrl }: LinkColumn): Promise<void> {
  return changeColumn({ activityId, lineItemUrl }, { lineItemUrl: null });
}

/** Does nothing for a link that has one. */
export async function requestColumn(actor: Actor, activityId: string): Promise<void> {
  await requireEditing(actor);
  await getActivity(actor, activityId);
  await changeColumn({ activityId, lineItemUrl: null }, { wantsColumn: true });
}

/** 'barred' where the LMS lets us make none. */
export type MissingColumn = 'missing' | 'requested' | 'barred';

/** Null where grades have a column to go to, or may have, or there is no LMS. */
export async function findMissingColumn(
  { courseId }: Actor,
  activityId: string,
): Promise<MissingColumn | null> {
  const link = await prisma().link.findFirst({
    where: { activityId, courseId, lineItemUrl: null, resourceLinkId: { not: null } },
    select: { wantsColumn: true, context: { select: { lineItemsUrl: true } } },
  });
  if (!link) return null;
  if (!link.context.lineItemsUrl) return 'barred';
  return link.wantsColumn ? 'requested' : 'missing';
}

/** Lets one worker at a time make the column that was asked for. The others get null, and come back. */
export async function storeNewColumn(
  activityId: string,
  lockMs: number,
  make: () => Promise<string>,
): Promise<string | null> {
  const where = { activityId };
  const locked = await prisma().$executeRaw`
    UPDATE links SET making_column_until = ${fromNow(lockMs)}
    WHERE activity_id = ${activityId}::uuid AND line_item_url IS NULL AND wants_column
      AND coalesce(making_column_until < now(), true)`;
  if (locked === 0) return (await prisma().link.findUnique({ where }))?.lineItemUrl ?? null;
  let made: { lineItemUrl: string; wantsColumn: false } | undefined;
  try {
    made = { lineItemUrl: await make(), wantsColumn: false };
    return made.lineItemUrl;
  } finally {
    await prisma().link.updateMany({ where, data: { ...made, makingColumnUntil: null } });
  }
}
