import { randomUUID, webcrypto } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import { deriveKey } from '@/lib/base/crypto';
import { launchEnded } from '@/lib/base/refusal';
import { settings } from '@/lib/base/settings';
import type { Actor } from '@/lib/store/people/actor';
import { RENEWABLE_HOURS } from './sessions';

/** What one launch allows, carried by the page itself so that it needs no cookie. */
export interface Launch extends Actor {
  /** The activity to play. */
  activityId?: string;
  /** Where the picker's choice goes: opaque to all but lib/lti. */
  assignTo?: string;
}

export interface VerifiedLaunch extends Launch {
  /** When it was signed and when it expires, in seconds since 1970. */
  iat: number;
  exp: number;
  jti: string;
  /** The time by which a page must claim it. */
  claimBy: number;
}

// A pupil's launch outlasts a school day. A teacher's token works only during their session, and is
// dated later only so that a form left open can be saved once the session is renewed.
const LIFETIMES = { pupil: '12h', guest: '12h', teacher: `${RENEWABLE_HOURS}h` };

// Long enough to load a page over the worst school wifi.
const CLAIM_SECONDS = 300;

let signingKey: Promise<webcrypto.CryptoKey> | undefined;

function key(): Promise<webcrypto.CryptoKey> {
  signingKey ??= webcrypto.subtle.importKey(
    'raw',
    deriveKey(settings().appSecret, 'launch token'),
    { name: 'HMAC', hash: 'SHA-256' },
    false,
    ['sign', 'verify'],
  );
  return signingKey;
}

/** An address stays in the browser's history, so this works only for the first page to use it. */
export async function signAddressToken(launch: Launch): Promise<string> {
  const claimBy = Math.floor(Date.now() / 1000) + CLAIM_SECONDS;
  const { personId, enrolmentId, courseId, role, sessionId, activityId, assignTo } = launch;
  const actor = { personId, enrolmentId, courseId, role, sessionId };
  return new SignJWT({ ...actor, activityId, assignTo, claimBy })
    .setProtectedHeader({ alg: 'HS256' })
    .setJti(randomUUID())
    .setIssuedAt()
    .setExpirationTime(LIFETIMES[role])
    .sign(await key());
}

/** Checks the signature and the date. A request's token goes through `verifyBearer`. */
export async function verifyLaunchToken(token: string): Promise<VerifiedLaunch> {
  const { payload } = await jwtVerify<VerifiedLaunch>(token, await key(), {
    algorithms: ['HS256'],
  }).catch(() => {
    throw launchEnded();
  });
  return payload;
}
