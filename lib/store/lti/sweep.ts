import { subDays, subHours } from 'date-fns';
import { prisma } from '../database/client';
import { databaseNow } from '../database/clock';
import { RENEWABLE_HOURS } from './visits';

const FAILURES_KEPT_DAYS = 30;

export async function sweepLaunchRecords(): Promise<void> {
  const now = await databaseNow();
  const expired = { where: { expiresAt: { lt: now } } };
  await prisma().spentNonce.deleteMany(expired);
  await prisma().visit.deleteMany({ where: { expiresAt: { lt: subHours(now, RENEWABLE_HOURS) } } });
  await prisma().invitation.deleteMany(expired);
  await prisma().launchFailure.deleteMany({
    where: { lastAt: { lt: subDays(now, FAILURES_KEPT_DAYS) } },
  });
}
