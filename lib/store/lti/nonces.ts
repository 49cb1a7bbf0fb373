import { pool, prisma } from '../database/client';

/** True the first time only, on whichever instance. Keep it until it would be refused as old. */
export async function spendNonce(nonce: string, expiresAt: Date): Promise<boolean> {
  const { rowCount } = await pool().query({
    name: 'spend-nonce',
    text: 'INSERT INTO spent_nonces (nonce, expires_at) VALUES ($1, $2) ON CONFLICT DO NOTHING',
    values: [nonce, expiresAt],
  });
  return rowCount === 1;
}

/** Gives the nonce to the first to ask for it, on whichever instance, and says who that was. */
export async function claimNonce(
  nonce: string,
  claimant: string,
  expiresAt: Date,
): Promise<string | undefined> {
  const { rows } = await pool().query<{ claimant: string }>({
    name: 'claim-nonce',
    // The update changes nothing. It makes a row that is already there come back.
    text: `INSERT INTO spent_nonces (nonce, claimant, expires_at) VALUES ($1, $2, $3)
      ON CONFLICT (nonce) DO UPDATE SET claimant = spent_nonces.claimant RETURNING claimant`,
    values: [nonce, claimant, expiresAt],
  });
  return rows[0]?.claimant;
}

export async function findClaimant(nonce: string): Promise<string | undefined> {
  return (await prisma().spentNonce.findUnique({ where: { nonce } }))?.claimant ?? undefined;
}
