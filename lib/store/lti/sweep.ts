import { subDays } from 'date-fns';
import { prisma } from '../database/client';
import { databaseNow } from '../database/clock';

const FAILURES_KEPT_DAYS = 30;

export async function sweepLaunchRecords(): Promise<void> {
  const now = await databaseNow();
  const expired = { where: { expiresAt: { lt: now } } };
  await prisma().spentNonce.deleteMany(expired);
  await prisma().invitation.deleteMany(expired);
  await prisma().launchFailure.deleteMany({
    where: { lastAt: { lt: subDays(now, FAILURES_KEPT_DAYS) } },
  });
}
