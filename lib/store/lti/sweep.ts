import { subDays } from 'date-fns';
import { prisma } from '../database';

const FAILURES_KEPT_DAYS = 30;

export async function sweepLaunchRecords(): Promise<void> {
  const now = new Date();
  const expired = { where: { expiresAt: { lt: now } } };
  await prisma().spentNonce.deleteMany(expired);
  await prisma().visit.deleteMany(expired);
  await prisma().invitation.deleteMany(expired);
  await prisma().launchFailure.deleteMany({
    where: { lastAt: { lt: subDays(now, FAILURES_KEPT_DAYS) } },
  });
}
