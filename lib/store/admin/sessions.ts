import { addHours } from 'date-fns';
import { prisma } from '../database';
import type { Prisma } from '../generated/client';
import { audit } from './audit';
import type { Admin } from './author';
import { readLogin } from './login';
import { tryPassword } from './passwords';

export const SESSION_HOURS = 8;

/** `where` repeats the credential, so a reset that lands in mid-sign-in still wins. */
function openSession(
  where: Prisma.AdminWhereInput & { login: string },
  oidcIdentity?: string,
): Promise<string | null> {
  return prisma().$transaction(async (database) => {
    const data = { signedInAt: new Date(), oidcIdentity };
    const [admin] = await database.admin.updateManyAndReturn({ where, data });
    if (!admin) return null;
    await audit(admin, `Signed in by ${oidcIdentity ? 'single sign-on' : 'password'}.`, database);
    const session = await database.adminSession.create({
      data: { adminId: admin.id, expiresAt: addHours(new Date(), SESSION_HOURS) },
    });
    return session.id;
  });
}

/** Returns the new session's id, or null. Refuses once the account's tries are spent. */
export async function signInByPassword(typed: unknown, password: string): Promise<string | null> {
  const login = readLogin(typed);
  if (login === undefined) return null;
  const admin = await prisma().admin.findUnique({ where: { login } });
  const passwordHash = admin?.passwordHash ?? null;
  if (!(await tryPassword(login, password, passwordHash))) return null;
  return openSession({ login, passwordHash });
}

/** The first sign-in ties the login to one identity, so a reassigned address opens nothing. */
export async function signInByProvider(claimed: unknown, identity: string): Promise<string | null> {
  const login = readLogin(claimed);
  if (login === undefined) return null;
  return openSession({ login, OR: [{ oidcIdentity: null }, { oidcIdentity: identity }] }, identity);
}

export async function adminOfSession(sessionId: string): Promise<Admin | null> {
  const admin = await prisma().admin.findFirst({
    where: { sessions: { some: { id: sessionId, expiresAt: { gt: new Date() } } } },
    select: { id: true, login: true },
  });
  return admin && { ...admin, sessionId };
}

export async function closeSession(sessionId: string): Promise<void> {
  await prisma().adminSession.deleteMany({ where: { id: sessionId } });
}

export async function sweepExpiredSignIns(): Promise<void> {
  const where = { expiresAt: { lt: new Date() } };
  await prisma().adminSession.deleteMany({ where });
  await prisma().passwordLink.deleteMany({ where });
}
