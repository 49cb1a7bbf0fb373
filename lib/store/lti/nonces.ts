import { prisma } from '../database';

/** True the first time only, on whichever instance. Keep it until it would be refused as old. */
export async function spendNonce(nonce: string, expiresAt: Date): Promise<boolean> {
  const data = { nonce, expiresAt };
  const { count } = await prisma().spentNonce.createMany({ data, skipDuplicates: true });
  return count === 1;
}
