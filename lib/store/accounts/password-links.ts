import { addHours } from 'date-fns';
import { randomToken, sha256 } from '@/lib/base/crypto';
import { Refusal } from '@/lib/base/refusal';
import type { Admin } from '../admin/author';
import { type Database, prisma } from '../database/client';

export const LINK_HOURS = 24;

export async function issueLink(database: Database, adminId: string | null): Promise<string> {
  const token = randomToken();
  await database.passwordLink.create({
    data: { tokenHash: sha256(token), adminId, expiresAt: addHours(new Date(), LINK_HOURS) },
  });
  return token;
}

/** Whose password the link sets: null for the first admin, who has no login yet. */
export async function loginOfLink(
  token: string,
  database: Database = prisma(),
): Promise<string | null> {
  const link = await database.passwordLink.findUnique({
    where: { tokenHash: sha256(token), expiresAt: { gt: new Date() } },
    include: { admin: true },
  });
  if (!link) throw new Refusal(404, 'link-ended', 'This link has been used or has expired.');
  return link.admin?.login ?? null;
}

/** Whether the token still opens a password link or a registration link. */
export async function linkWorks(_admin: Admin, token: string): Promise<boolean> {
  const where = { tokenHash: sha256(token), expiresAt: { gt: new Date() } };
  const found = [prisma().passwordLink.count({ where }), prisma().invitation.count({ where })];
  return (await Promise.all(found)).includes(1);
}
