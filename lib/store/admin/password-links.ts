import { sha256 } from '@/lib/base/crypto';
import { Refusal } from '@/lib/base/refusal';
import { type Database, prisma } from '../database/client';
import { changeAdmins } from './accounts';
import { audit } from './audit';
import type { Author } from './author';
import { forgetTries, hashNewPassword } from './passwords';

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

/** Spends the link, and every other that would do the same. Only a first admin picks a login. */
export async function redeemLink(
  token: string,
  chosen: string,
  password: string,
  author?: Author,
): Promise<void> {
  // Before hashing too, so that only the holder of a link can make the server hash.
  await forgetTries((await loginOfLink(token)) ?? chosen);
  const passwordHash = await hashNewPassword(password);
  await changeAdmins(async (database) => {
    const known = await loginOfLink(token, database);
    const login = known ?? chosen;
    const admin = await database.admin.upsert({
      where: { login },
      create: { login, passwordHash },
      update: { passwordHash },
    });
    await database.passwordLink.deleteMany({ where: { adminId: known ? admin.id : null } });
    const summary = known ? `Set the password of ${login}.` : 'Became the first admin.';
    await audit(author ?? admin, summary, database);
  });
}
