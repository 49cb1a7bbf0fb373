import { randomUUID } from 'node:crypto';
import { getCookie } from 'hono/cookie';
import { html } from 'hono/html';
import { z } from 'zod';
import { SESSION_COOKIE, signSession } from '@/lib/auth/teacher-cookie';
import { settings } from '@/lib/base/settings';
import { originOf } from '@/lib/lti/addresses';
import { LaunchFailure } from '@/lib/lti/failure-codes';
import { admit } from '@/lib/lti/launch/admit';
import { matches, proofFor } from '@/lib/lti/launch/handshake';
import { type SignedLaunch, verifyIdToken } from '@/lib/lti/launch/id-token';
import { endOthersVisits, openVisit } from '@/lib/store/lti/visits';
import { pupilAddress, teacherAddress } from './destinations';
import { sendPage, wordsFor } from './page';
import {
  clearFrameCookie,
  currentSession,
  type Fields,
  isFromOurPage,
  localeOf,
  type LtiContext,
  proofCookie,
  readFields,
  setFrameCookie,
} from './request';

function askStorageForProof(
  context: LtiContext,
  { lms, login: { state }, claims }: SignedLaunch,
  idToken: string,
  target: string,
): Promise<Response> {
  const named = [lms.authUrl, lms.issuer, claims.returnUrl, claims.rosterUrl, claims.lineItemsUrl];
  const believe = named.filter((url) => url !== undefined).map(originOf);
  const storage = { target, origin: originOf(lms.authUrl) };
  const more = html`<form method="post" action="/lti/launch">
    <input type="hidden" name="id_token" value="${idToken}" />
    <input type="hidden" name="state" value="${state}" />
  </form>`;
  return sendPage(
    context,
    { title: wordsFor(context)('opening'), more },
    { step: { do: 'fetch-proof', storage, state, believe, newBrowser: randomUUID() } },
  );
}

/** Ends whoever was here before, and says where the newcomer goes. */
async function enter(
  context: LtiContext,
  launch: SignedLaunch,
  { keepsCookies, storedBrowser }: { keepsCookies: boolean; storedBrowser?: string },
): Promise<string> {
  const { actor, destination } = await admit(settings(), launch);
  const locale = localeOf(context);
  const session = await currentSession(context);
  const knownBrowser = session?.browser ?? storedBrowser;
  if (knownBrowser) await endOthersVisits(knownBrowser, actor);
  if (actor.role !== 'teacher') {
    if (session) clearFrameCookie(context, SESSION_COOKIE);
    return pupilAddress(actor, destination, locale);
  }
  const browser = knownBrowser ?? randomUUID();
  const visitId = await openVisit(browser, actor);
  const { personId } = actor;
  setFrameCookie(context, SESSION_COOKIE, await signSession({ browser, personId, locale }));
  return teacherAddress({ ...actor, visitId }, destination, { locale, keepsCookies });
}

function requireAnswer({ error, id_token: idToken, state }: Fields): [string, string] {
  if (error) throw new LaunchFailure('lms-refused', null, /^\w{1,50}$/.exec(error)?.[0]);
  if (!idToken || !state) throw new LaunchFailure('bad-request', null, 'no id_token or no state');
  return [idToken, state];
}

export async function launchRoute(context: LtiContext): Promise<Response> {
  const fields = await readFields(context);
  const [idToken, state] = requireAnswer(fields);
  const launch = await verifyIdToken(settings(), idToken, state);
  context.set('lmsLocale', launch.claims.locale);

  const proof = proofFor(settings(), state);
  const keepsCookies = matches(getCookie(context, proofCookie(state)), proof);
  if (keepsCookies) {
    clearFrameCookie(context, proofCookie(state));
  } else if (fields.lti_storage_target) {
    return askStorageForProof(context, launch, idToken, fields.lti_storage_target);
  } else if (!isFromOurPage(context) || !matches(fields.proof, proof)) {
    throw new LaunchFailure('other-browser', launch.lms.id);
  }

  const storedBrowser = keepsCookies ? undefined : z.guid().safeParse(fields.browser).data;
  const url = await enter(context, launch, { keepsCookies, storedBrowser });
  if (!launch.login.inNewWindow || !launch.claims.deepLink) return context.redirect(url, 303);
  const title = wordsFor(context)('opening');
  return sendPage(context, { title }, { step: { do: 'return-to-frame', url } });
}
