import { prisma } from '../database/client';
import { fromNow } from '../database/clock';

/** Lets one worker at a time make a link's column. The others get null, and come back. */
export async function storeNewColumn(
  activityId: string,
  lockMs: number,
  make: () => Promise<string>,
): Promise<string | null> {
  const where = { activityId };
  const locked = await prisma().$executeRaw`
    UPDATE links SET making_column_until = ${fromNow(lockMs)}
    WHERE activity_id = ${activityId}::uuid AND line_item_url IS NULL
      AND coalesce(making_column_until < now(), true)`;
  if (locked === 0) return (await prisma().link.findUnique({ where }))?.lineItemUrl ?? null;
  let lineItemUrl: string | undefined;
  try {
    lineItemUrl = await make();
    return lineItemUrl;
  } finally {
    await prisma().link.updateMany({ where, data: { lineItemUrl, makingColumnUntil: null } });
  }
}
