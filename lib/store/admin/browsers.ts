import { sha256 } from '@/lib/base/crypto';
import { type Database, prisma } from '../database/client';

// Each has tries of its own, so someone who once knew the password must not stock up on them.
const MOST_KNOWN = 10;

/** The hashes of the tokens of the browsers on which this login has signed in. */
export async function knownBrowsers(login: string): Promise<string[]> {
  const browsers = await prisma().adminBrowser.findMany({ where: { admin: { login } } });
  return browsers.map(({ tokenHash }) => tokenHash);
}

export async function rememberBrowser(
  database: Database,
  adminId: string,
  token: string,
): Promise<void> {
  const [key, signedInAt] = [{ adminId, tokenHash: sha256(token) }, new Date()];
  await database.adminBrowser.upsert({
    where: { adminId_tokenHash: key },
    create: { ...key, signedInAt },
    update: { signedInAt },
  });
  await database.$executeRaw`
    DELETE FROM admin_browsers WHERE (admin_id, token_hash) IN (
      SELECT admin_id, token_hash FROM admin_browsers WHERE admin_id = ${adminId}::uuid
      ORDER BY signed_in_at DESC OFFSET ${MOST_KNOWN}
    )`;
}
