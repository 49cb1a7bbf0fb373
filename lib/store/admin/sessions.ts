import { addHours } from 'date-fns';
import { sha256 } from '@/lib/base/crypto';
import { prisma } from '../database/client';
import { databaseNow } from '../database/clock';
import { inTransaction } from '../database/transaction';
import type { Prisma } from '../generated/client';
import { audit } from './audit';
import type { Admin } from './author';
import { knownBrowsers, rememberBrowser } from './browsers';
import { readLogin } from './login';
import { tryPassword } from './passwords';

export const SESSION_HOURS = 8;

/** `where` repeats the credential, so a reset that lands in mid-sign-in still wins. */
function openSession(
  where: Prisma.AdminWhereInput & { login: string },
  browser: string,
  oidcIdentity?: string,
): Promise<string | null> {
  return inTransaction(async (database) => {
    const data = { signedInAt: new Date(), oidcIdentity };
    const [admin] = await database.admin.updateManyAndReturn({ where, data });
    if (!admin) return null;
    await audit(admin, `Signed in by ${oidcIdentity ? 'single sign-on' : 'password'}.`, database);
    await rememberBrowser(database, admin.id, browser);
    const session = await database.session.create({
      data: { adminId: admin.id, expiresAt: addHours(new Date(), SESSION_HOURS) },
    });
    return session.id;
  });
}

/** Returns the new session's id, or null. Refuses once this browser's tries are spent. */
export async function signInByPassword(
  typed: unknown,
  password: string,
  browser: string,
): Promise<string | null> {
  const login = readLogin(typed);
  if (login === undefined) return null;
  const admin = await prisma().admin.findUnique({ where: { login } });
  const passwordHash = admin?.passwordHash ?? null;
  const knownAs = (await knownBrowsers(login)).find((known) => known === sha256(browser));
  if (!(await tryPassword({ login, knownAs }, password, passwordHash))) return null;
  return openSession({ login, passwordHash }, browser);
}

/** The first sign-in ties the login to one identity, so a reassigned address opens nothing. */
export async function signInByProvider(
  claimed: unknown,
  identity: string,
  browser: string,
): Promise<string | null> {
  const login = readLogin(claimed);
  if (login === undefined) return null;
  return openSession(
    { login, OR: [{ oidcIdentity: null }, { oidcIdentity: identity }] },
    browser,
    identity,
  );
}

export async function adminOfSession(sessionId: string): Promise<Admin | null> {
  const admin = await prisma().admin.findFirst({
    where: { sessions: { some: { id: sessionId, expiresAt: { gt: new Date() } } } },
    select: { id: true, login: true },
  });
  return admin && { ...admin, sessionId };
}

export async function closeSession(sessionId: string): Promise<void> {
  await prisma().session.deleteMany({ where: { id: sessionId } });
}

export async function sweepExpiredSignIns(): Promise<void> {
  const where = { expiresAt: { lt: await databaseNow() } };
  await prisma().passwordLink.deleteMany({ where });
}
