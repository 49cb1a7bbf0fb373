import { Hono } from 'hono';
import { html } from 'hono/html';
import { spendNonce } from '@/lib/store/lti/nonces';
import { endVisits, findVisit } from '@/lib/store/lti/visits';
import { sendPage, wordsFor } from './page';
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
import { readTicket, SESSION_COOKIE, signSession } from './session';

function sendEnded(context: LtiContext): Promise<Response> {
  const t = wordsFor(context);
  return sendPage(context, { title: t('newTab.ended'), text: t('failure.again') }, { status: 401 });
}

function offerNewTab(context: LtiContext): Promise<Response> {
  const t = wordsFor(context);
  const more = html`<form method="post" target="_blank">
    <button class="button primary big">${t('newTab.button')}</button>
  </form>`;
  const notice = { title: t('newTab.title'), text: t('newTab.text'), more };
  return sendPage(context, notice, { step: { do: 'read-ticket' } });
}

async function redeemTicket(context: LtiContext): Promise<Response> {
  const { ticket: sealed, path = '' } = await readFields(context);
  const ticket = isFromOurPage(context) ? await readTicket(sealed) : null;
  const visit = ticket && (await findVisit(ticket.visitId));
  if (!ticket || !visit) return sendEnded(context);
  const { browser, expiresAt, enrolment } = visit;
  const { personId, courseId } = enrolment;
  const before = await currentSession(context);
  // Pressing the button again needs no second ticket.
  if (before?.browser !== browser || before.personId !== personId) {
    if (!(await spendNonce(ticket.jti, expiresAt))) return sendEnded(context);
    const session = { browser, personId, locale: localeOf(context) };
    setFrameCookie(context, SESSION_COOKIE, await signSession(session));
  }
  return context.redirect(/^\/teach(\/[\w-]+)+$/.test(path) ? path : `/teach/${courseId}`, 303);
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
  .get('/enter', offerNewTab)
  .post('/enter', redeemTicket)
  .post('/sign-out', signOut);
