import { prisma } from '../database';
import { approveDeployment, forgetDeployment } from '@/lib/store/lti/deployments';
import { queueGrades } from '@/lib/store/lti/grade-status';
import { createInvitation } from '@/lib/store/lti/invitations';
import { addLms, type Registration, setLmsEnabled } from '@/lib/store/lti/registrations';
import { Refusal } from '../refusal';
import { audit, counted } from './audit';
import type { Admin, Author } from './author';

async function nameOf(lmsId: string): Promise<string> {
  const lms = await prisma().lms.findUnique({ where: { id: lmsId } });
  if (!lms) throw new Refusal(404, 'not-found', 'That LMS has been removed.');
  return lms.name;
}

export async function registerLms(author: Author, registration: Registration): Promise<string> {
  const { id, name } = await addLms(registration);
  await audit(author, `Added the LMS ${name}.`);
  return id;
}

export async function switchLms(admin: Admin, lmsId: string, enabled: boolean): Promise<void> {
  const name = await nameOf(lmsId);
  await setLmsEnabled(lmsId, enabled);
  await audit(admin, `${enabled ? 'Enabled' : 'Disabled'} the LMS ${name}.`);
}

export async function decideDeployment(
  author: Author,
  { lmsId, deploymentId }: { lmsId: string; deploymentId: string },
  approved: boolean,
): Promise<void> {
  const name = await nameOf(lmsId);
  await (approved ? approveDeployment : forgetDeployment)(lmsId, deploymentId);
  await audit(
    author,
    `${approved ? 'Approved' : 'Removed'} deployment ${deploymentId} of ${name}.`,
  );
}

export async function invite(
  author: Author,
  ...details: Parameters<typeof createInvitation>
): Promise<string> {
  const link = await createInvitation(...details);
  await audit(author, 'Made a registration link.');
  return link;
}

export function countOpenInvitations(_admin: Admin): Promise<number> {
  return prisma().invitation.count({ where: { expiresAt: { gt: new Date() } } });
}

export async function cancelInvitations(admin: Admin): Promise<void> {
  const { count } = await prisma().invitation.deleteMany();
  await audit(admin, `Cancelled ${counted(count, 'registration link')}.`);
}

/** Leaves delivered grades alone, since a teacher may have changed them in the LMS. */
export async function resendFailedGrades(admin: Admin, activityId: string): Promise<void> {
  const failed = await prisma().result.findMany({
    where: { activityId, OR: [{ refusal: { not: null } }, { delay: { not: null } }] },
    select: { activityId: true, enrolmentId: true },
  });
  for (const grade of failed) await queueGrades(prisma(), grade);
  await audit(admin, `Resent ${counted(failed.length, 'grade')}.`);
}
