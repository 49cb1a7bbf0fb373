import { prisma } from '../database/client';
import { inTransaction } from '../database/transaction';
import { queueGrades } from './grade-status';

function moveToColumn(activityId: string, lineItemUrl: string | null): Promise<void> {
  return inTransaction(async (database) => {
    await database.link.update({ where: { activityId }, data: { lineItemUrl } });
    await queueGrades(database, { activityId });
  });
}

async function isColumnGone(activityId: string): Promise<boolean> {
  return (await prisma().delivery.count({ where: { activityId, refusal: 'column-gone' } })) > 0;
}

/** Keeps a link's gradebook column in step with the one that its launch names, if it names one. */
export async function followColumn(
  stored: { id: string; lineItemUrl: string | null },
  launched: string | undefined,
): Promise<void> {
  const { id, lineItemUrl } = stored;
  if (launched && launched !== lineItemUrl) await moveToColumn(id, launched);
  // A link with no column of its own uses one that we made, and so can make again.
  if (!launched && lineItemUrl && (await isColumnGone(id))) await moveToColumn(id, null);
}
