import { sha256 } from '@/lib/base/crypto';
import { prisma } from '../database/client';
import type { Admin } from './author';

/** Whether the token still opens a password link or a registration link. */
export async function linkWorks(_admin: Admin, token: string): Promise<boolean> {
  const where = { tokenHash: sha256(token), expiresAt: { gt: new Date() } };
  const found = await Promise.all([
    prisma().passwordLink.count({ where }),
    prisma().invitation.count({ where }),
  ]);
  return found.includes(1);
}
