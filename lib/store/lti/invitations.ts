import { sha256 } from '@/lib/base/crypto';
import { Refusal } from '@/lib/base/refusal';
import { prisma } from '../database/client';
import { inTransaction } from '../database/transaction';
import type { Invitation } from '../generated/client';
import { insertLms, type Lms, type Registration } from './registrations';

export const INVITATION_DAYS = 7;

const unusable = (): Refusal =>
  new Refusal(
    403,
    'invitation-unusable',
    'This registration link is incomplete, has been used or has expired. Make a new one, unless your LMS lists Fact Arcade already.',
  );

export async function requireInvitation(token: string): Promise<Invitation> {
  const invitation = await prisma().invitation.findUnique({
    where: { tokenHash: sha256(token), expiresAt: { gt: new Date() } },
  });
  if (!invitation) throw unusable();
  return invitation;
}

/** Spends the invitation only if the registration is stored, so a failed try can be repeated. */
export function redeemInvitation(
  { tokenHash }: Invitation,
  registration: Registration,
  trust: Pick<Lms, 'trustedHosts' | 'practice'>,
): Promise<Lms> {
  return inTransaction(async (transaction) => {
    const { count } = await transaction.invitation.deleteMany({ where: { tokenHash } });
    if (count === 0) throw unusable();
    // Canvas names a deployment that its admin may never use, and install another of the same school.
    const awaitsFirstDeployment = !registration.deploymentId || Boolean(registration.schoolGuid);
    return insertLms(transaction, registration, { ...trust, awaitsFirstDeployment });
  });
}
