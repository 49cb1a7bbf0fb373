import { differenceInSeconds, fromUnixTime, isPast } from 'date-fns';
import { Hono } from 'hono';
import { html } from 'hono/html';
import { bearerOf, verifyBearer } from '@/lib/auth/bearer';
import type { VerifiedLaunch } from '@/lib/auth/launch-token';
import { SESSION_COOKIE, signSession } from '@/lib/auth/teacher-cookie';
import { isRefusal, launchEnded } from '@/lib/base/refusal';
import { settings } from '@/lib/base/settings';
import { spendNonce } from '@/lib/store/lti/nonces';
import { endVisits, findVisit, type Visit } from '@/lib/store/lti/visits';
import { type Notice, sendPage, wordsFor } from './page';
import {
  clearFrameCookie,
  currentSession,
  isFromOurPage,
  localeOf,
  type LtiContext,
  type LtiEnv,
  readFields,
  setFrameCookie,
} from './request';

function endedNotice(context: LtiContext): Notice {
  const t = wordsFor(context);
  return { title: t('newTab.ended'), text: t('failure.again') };
}

const sendEnded = (context: LtiContext): Promise<Response> =>
  sendPage(context, endedNotice(context), { status: 401 });

/** Null unless the token is a teacher's, and nobody has ended their visit. */
async function visitOf(bearer: string): Promise<(VerifiedLaunch & { visit: Visit }) | null> {
  const launch = await verifyBearer(bearer).catch((error: unknown) => {
    if (isRefusal(error)) return null;
    throw error;
  });
  const visit = launch?.visitId ? await findVisit(launch.visitId) : null;
  return launch && visit && { ...launch, visit };
}

/** Seconds and not a time of day, since the browser's clock may be wrong. */
async function sendTimeLeft(context: LtiContext): Promise<Response> {
  const teacher = await visitOf(bearerOf(context.req));
  if (teacher) {
    return context.json({ secondsLeft: differenceInSeconds(teacher.visit.expiresAt, new Date()) });
  }
  const { code, message, status } = launchEnded();
  return context.json({ code, message }, status);
}

function offerNewTab(context: LtiContext): Promise<Response> {
  const t = wordsFor(context);
  const more = html`<form method="post" target="_blank">
    <button class="button primary big">${t('newTab.button')}</button>
  </form>`;
  const notice = { title: t('newTab.title'), text: t('newTab.text'), more };
  return sendPage(context, notice, {
    step: { do: 'read-ticket' },
    otherwise: endedNotice(context),
  });
}

/** A report's path with its filter. Whatever else is asked for leads to the course. */
function reportAt(wanted: string, courseId: string): string {
  const { pathname = '', search = '' } = URL.parse(wanted, settings().publicUrl) ?? {};
  return /^\/teach(\/[\w-]+)+$/.test(pathname) ? pathname + search : `/teach/${courseId}`;
}

/** The ticket is a teacher's token, which starts a session in another tab once. */
async function redeemTicket(context: LtiContext): Promise<Response> {
  const { ticket = '', path = '' } = await readFields(context);
  const teacher = isFromOurPage(context) ? await visitOf(ticket) : null;
  if (!teacher || isPast(teacher.visit.expiresAt)) return sendEnded(context);
  const { personId, courseId, jti, exp, visit } = teacher;
  const before = await currentSession(context);
  // Pressing the button again needs no second ticket.
  if (before?.browser !== visit.browser || before.personId !== personId) {
    if (!(await spendNonce(`ticket ${jti}`, fromUnixTime(exp)))) return sendEnded(context);
    const session = { browser: visit.browser, personId, locale: localeOf(context) };
    setFrameCookie(context, SESSION_COOKIE, await signSession(session));
  }
  return context.redirect(reportAt(path, courseId), 303);
}

async function signOut(context: LtiContext): Promise<Response> {
  if (!isFromOurPage(context)) return sendEnded(context);
  const session = await currentSession(context);
  if (session) await endVisits(session.browser);
  clearFrameCookie(context, SESSION_COOKIE);
  const t = wordsFor(context);
  return sendPage(context, { title: t('signOut.title'), text: t('signOut.text') });
}

export const sessionRoutes = new Hono<LtiEnv>()
  .get('/session', sendTimeLeft)
  .get('/enter', offerNewTab)
  .post('/enter', redeemTicket)
  .post('/sign-out', signOut);
