import { addDays } from 'date-fns';
import { randomToken, sha256 } from '@/lib/base/crypto';
import { Refusal } from '@/lib/base/refusal';
import { requireUnchanged, versionOf } from '@/lib/base/versions';
import { resendGrades } from '@/lib/store/lti/grade-status';
import { INVITATION_DAYS } from '@/lib/store/lti/invitations';
import { insertLms, type Lms, type Registration } from '@/lib/store/lti/registrations';
import { retryWaitingGrades } from '@/lib/store/lti/waiting-grades';
import { type Database, prisma } from '../database/client';
import { inTransaction } from '../database/transaction';
import { audit, counted } from './audit';
import type { Admin, Author } from './author';

export async function getLms(
  _author: Author,
  id: string,
  database: Database = prisma(),
): Promise<Lms> {
  const lms = await database.lms.findUnique({ where: { id } });
  if (!lms) throw new Refusal(404, 'not-found', 'That LMS has been removed.');
  return lms;
}

export async function lockLms(author: Author, id: string, database: Database): Promise<Lms> {
  await database.$executeRaw`SELECT FROM lmses WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
  return getLms(author, id, database);
}

export function registerLms(author: Author, registration: Registration): Promise<string> {
  return inTransaction(async (database) => {
    const lms = await insertLms(database, registration);
    await audit(author, `Added the LMS ${lms.name}.`, database);
    return lms.id;
  });
}

export async function switchLms(admin: Admin, lmsId: string, enabled: boolean): Promise<void> {
  const { name } = await getLms(admin, lmsId);
  const where = { id: lmsId, enabled: !enabled };
  const { count } = await prisma().lms.updateMany({ where, data: { enabled } });
  if (count > 0) await audit(admin, `${enabled ? 'Enabled' : 'Disabled'} the LMS ${name}.`);
}

export const deploymentVersion = ({ approved }: { approved: boolean }): string =>
  versionOf({ approved });

/** Approves a deployment, or forgets it, so that its next launch asks again. */
export function decideDeployment(
  author: Author,
  { basedOn, ...key }: { lmsId: string; deploymentId: string; basedOn?: string },
  approved: boolean,
): Promise<void> {
  return inTransaction(async (database) => {
    const { name } = await lockLms(author, key.lmsId, database);
    const stored = await database.deployment.findFirst({ where: key, select: { approved: true } });
    requireUnchanged({ stored, wanted: approved ? { approved } : null, basedOn });
    if (approved) {
      // Once an admin has named a deployment, no other gets in by being the first to launch.
      await database.lms.update({
        where: { id: key.lmsId },
        data: { awaitsFirstDeployment: false },
      });
      await database.deployment.upsert({
        where: { lmsId_deploymentId: key },
        create: { ...key, approved },
        update: { approved },
      });
    } else {
      await database.deployment.deleteMany({ where: key });
    }
    if (approved ? stored?.approved : !stored) return;
    // Canvas takes no grades between an uninstall and a reinstall.
    if (approved) await retryWaitingGrades(database, key.lmsId);
    const verb = approved ? 'Approved' : 'Removed';
    await audit(author, `${verb} deployment ${key.deploymentId} of ${name}.`, database);
  });
}

/** Returns the one-time registration link. */
export async function invite(
  author: Author,
  publicUrl: string,
  { name, privateHost }: { name?: string; privateHost?: string },
): Promise<string> {
  const token = randomToken();
  const expiresAt = addDays(new Date(), INVITATION_DAYS);
  await prisma().invitation.create({
    data: { tokenHash: sha256(token), name, privateHost, expiresAt },
  });
  await audit(author, 'Made a registration link.');
  return `${publicUrl}/lti/register?invitation=${token}`;
}

async function openInvitations(database: Database): Promise<string[]> {
  const open = await database.invitation.findMany({
    where: { expiresAt: { gt: new Date() } },
    orderBy: { tokenHash: 'asc' },
  });
  return open.map(({ tokenHash }) => tokenHash);
}

export async function readInvitations(_admin: Admin): Promise<{ count: number; version: string }> {
  const open = await openInvitations(prisma());
  return { count: open.length, version: versionOf(open) };
}

export function cancelInvitations(admin: Admin, basedOn?: string): Promise<void> {
  return inTransaction(async (database) => {
    const stored = await openInvitations(database);
    requireUnchanged({ stored, wanted: [], basedOn });
    const { count } = await database.invitation.deleteMany({
      where: { tokenHash: { in: stored } },
    });
    if (count > 0)
      await audit(admin, `Cancelled ${counted(count, 'registration link')}.`, database);
  });
}

/**
 * Leaves delivered grades alone, since a teacher may have changed them in the LMS. Returns the
 * number of the audit log's entry.
 */
export async function resendFailedGrades(admin: Admin, activityId: string): Promise<number> {
  const OR = [{ refusal: { not: null } }, { delay: { not: null } }];
  return audit(admin, `Resent ${counted(await resendGrades({ activityId, OR }), 'grade')}.`);
}
