import { html } from 'hono/html';
import { setFrameCookie } from '@/lib/auth/teacher-cookie';
import { originOf } from '@/lib/lti/addresses';
import { LOGIN_SECONDS } from '@/lib/lti/launch/handshake';
import { type StartedLogin, startLogin } from '@/lib/lti/launch/login';
import { sendPage, wordsFor } from './page';
import { type LtiContext, proofCookie, readFields } from './request';

// The LMS answers each login only once. So we find out whether the frame keeps cookies before
// going back to it, while the login can still be moved to a new window.

const PROBE_COOKIE = '__Host-cookies-work';

function mayBeFramed({ req }: LtiContext): boolean {
  const destination = req.header('sec-fetch-dest');
  if (destination) return destination === 'iframe' || destination === 'frame';
  // Safari before 16.4 does not say, so any page that a browser loads may be in a frame.
  return req.header('accept')?.startsWith('text/html,application/xhtml+xml') ?? false;
}

function loginAgain({ request }: StartedLogin, stage: 'probed' | 'window'): string {
  return `/lti/login?${new URLSearchParams({ ...request, stage })}`;
}

function continueWithoutCookies(context: LtiContext, login: StartedLogin): Promise<Response> {
  const t = wordsFor(context);
  const offer = {
    title: t('newWindow.title'),
    text: t('newWindow.text'),
    more: html`<a
      class="button primary big"
      href="${loginAgain(login, 'window')}"
      target="_blank"
      rel="opener"
      >${t('newWindow.button')}</a
    >`,
  };
  const { request, state, proof, authUrl } = login;
  if (!request.lti_storage_target) return sendPage(context, offer);
  const storage = { target: request.lti_storage_target, origin: originOf(authUrl) };
  const step = { do: 'store-proof', storage, state, proof, authUrl } as const;
  return sendPage(context, { title: t('opening') }, { step, otherwise: offer });
}

export async function loginRoute(context: LtiContext): Promise<Response> {
  const fields = await readFields(context);
  const login = await startLogin(fields, fields.stage === 'window');
  if (mayBeFramed(context) && !context.req.header('cookie') && fields.stage !== 'window') {
    if (fields.stage === 'probed') return continueWithoutCookies(context, login);
    setFrameCookie(context, PROBE_COOKIE, 'yes');
    return context.redirect(loginAgain(login, 'probed'), 303);
  }
  setFrameCookie(context, proofCookie(login.state), login.proof, LOGIN_SECONDS);
  return context.redirect(login.authUrl, 302);
}
