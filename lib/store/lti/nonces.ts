import { pool } from '../database';

/** True the first time only, on whichever instance. Keep it until it would be refused as old. */
export async function spendNonce(nonce: string, expiresAt: Date): Promise<boolean> {
  const { rowCount } = await pool().query({
    name: 'spend-nonce',
    text: 'INSERT INTO spent_nonces (nonce, expires_at) VALUES ($1, $2) ON CONFLICT DO NOTHING',
    values: [nonce, expiresAt],
  });
  return rowCount === 1;
}
