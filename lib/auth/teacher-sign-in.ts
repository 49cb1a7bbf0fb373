import { randomUUID } from 'node:crypto';
import { fromUnixTime } from 'date-fns';
import type { Context } from 'hono';
import type { Locale } from '@/lib/base/locale';
import { launchEnded } from '@/lib/base/refusal';
import { createSession, endSessions, renewSession } from '@/lib/store/accounts/sessions';
import { spendNonce } from '@/lib/store/lti/nonces';
import type { Actor } from '@/lib/store/people/actor';
import { callerOfToken } from './access';
import { clearFrameCookie } from './frame-cookies';
import { isOpen, newExpiry } from './sessions';
import { setTeacherCookie, TEACHER_COOKIE, teacherCookieOf } from './teacher-cookie';

/**
 * For anyone who has just proved who they are, by whatever means. It ends the sessions of other
 * teachers on this browser, and opens or renews a teacher's own. `storedBrowser` is the browser's
 * mark where it can keep no cookie.
 */
export async function signIn(
  context: Context,
  actor: Actor,
  { locale, storedBrowser }: { locale: Locale; storedBrowser?: string },
): Promise<Actor> {
  const { personId, enrolmentId, role } = actor;
  const cookie = await teacherCookieOf(context);
  const known = cookie?.browser ?? storedBrowser;
  const others = { enrolment: { personId: { not: personId } } };
  if (known) await endSessions({ browser: known, ...(role === 'teacher' && others) });
  if (role !== 'teacher') {
    if (cookie) clearFrameCookie(context, TEACHER_COOKIE);
    return actor;
  }
  const browser = known ?? randomUUID();
  const [holder, expiresAt] = [{ enrolmentId, browser }, newExpiry()];
  const sessionId =
    (await renewSession(holder, expiresAt)) ?? (await createSession(holder, expiresAt));
  await setTeacherCookie(context, { browser, personId, locale });
  return { ...actor, sessionId };
}

/** A ticket is a teacher's token, which once gives another tab a cookie for its session. */
export async function redeemTicket(
  context: Context,
  ticket: string,
  locale: Locale,
): Promise<Actor> {
  const { launch, session } = await callerOfToken(ticket);
  if (!session?.browser || !isOpen(session)) throw launchEnded();
  const { personId, jti, exp } = launch;
  const { browser } = session;
  const before = await teacherCookieOf(context);
  // Pressing the button again needs no second ticket.
  if (before?.browser !== browser || before.personId !== personId) {
    if (!(await spendNonce(`ticket ${jti}`, fromUnixTime(exp)))) throw launchEnded();
    await setTeacherCookie(context, { browser, personId, locale });
  }
  return session.actor;
}

export async function signOut(context: Context): Promise<void> {
  const cookie = await teacherCookieOf(context);
  if (cookie) await endSessions({ browser: cookie.browser });
  clearFrameCookie(context, TEACHER_COOKIE);
}
