import { z } from 'zod';
import { prisma } from '../database/client';
import { prepared, queryRows, sql } from '../database/sql';

const claimRow = z.object({ claimant: z.string() });

/** True the first time only, on whichever instance. Keep it until it would be refused as old. */
export async function spendNonce(nonce: string, expiresAt: Date): Promise<boolean> {
  const spend = sql`
    INSERT INTO spent_nonces (nonce, expires_at) VALUES (${nonce}, ${expiresAt})
    ON CONFLICT DO NOTHING`;
  return (await prisma().$executeRaw(prepared('spend-nonce', spend))) === 1;
}

/** Gives the nonce to the first to ask for it, on whichever instance, and says who that was. */
export async function claimNonce(
  nonce: string,
  claimant: string,
  expiresAt: Date,
): Promise<string | undefined> {
  // The update changes nothing. It makes a row that is already there come back.
  const claim = sql`
    INSERT INTO spent_nonces (nonce, claimant, expires_at)
    VALUES (${nonce}, ${claimant}, ${expiresAt})
    ON CONFLICT (nonce) DO UPDATE SET claimant = spent_nonces.claimant RETURNING claimant`;
  return (await queryRows(claimRow, prepared('claim-nonce', claim)))[0]?.claimant;
}

export async function findClaimant(nonce: string): Promise<string | undefined> {
  return (await prisma().spentNonce.findUnique({ where: { nonce } }))?.claimant ?? undefined;
}
