import { html } from 'hono/html';
import { setFrameCookie } from '@/lib/auth/frame-cookies';
import { originOf } from '@/lib/lti/addresses';
import { LOGIN_SECONDS } from '@/lib/lti/launch/handshake';
import { type StartedLogin, startLogin } from '@/lib/lti/launch/login';
import { sendPage, wordsFor } from './page';
import { type LtiContext, proofCookie, readFields } from './request';

// The LMS answers each login only once. So we find out whether the frame keeps cookies before
// going back to it, while the proof can still be stored by a script or the login moved to a new window.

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
      >
      <p class="hint">${t('newWindow.afterwards')}</p>`,
  };
  const { request, state, proof, authUrl } = login;
  const target = request.lti_storage_target;
  const storage = target ? { target, origin: originOf(authUrl) } : undefined;
  const step = { do: 'store-proof', storage, state, proof, authUrl } as const;
  return sendPage(context, { title: t('opening') }, { step, otherwise: offer });
}

export async function loginRoute(context: LtiContext): Promise<Response> {
  const fields = await readFields(context);
  const hasNoCookie = mayBeFramed(context) && !context.req.header('cookie');
  const keeper = fields.stage === 'window' ? 'window' : hasNoCookie ? 'storage' : 'cookie';
  const login = await startLogin(fields, keeper);
  if (keeper === 'storage') {
    if (fields.stage === 'probed') return continueWithoutCookies(context, login);
    setFrameCookie(context, PROBE_COOKIE, 'yes');
    return context.redirect(loginAgain(login, 'probed'), 303);
  }
  setFrameCookie(context, proofCookie(login.state), login.proof, LOGIN_SECONDS);
  return context.redirect(login.authUrl, 302);
}
