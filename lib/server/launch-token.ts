import { webcrypto } from 'node:crypto';
import { jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import type { Actor } from '@/lib/store/actor';
import { launchEnded } from '@/lib/store/refusal';
import { deriveKey } from '@/lib/store/secrets';
import { settings } from './settings';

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
}

// A pupil's launch outlasts a school day. A teacher's opens more, so it ends sooner.
const LIFETIMES = { pupil: '12h', guest: '12h', teacher: '4h' };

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

export async function signLaunchToken(launch: Launch): Promise<string> {
  const { personId, enrolmentId, courseId, role, visitId, activityId, assignTo } = launch;
  return new SignJWT({ personId, enrolmentId, courseId, role, visitId, activityId, assignTo })
    .setProtectedHeader({ alg: 'HS256' })
    .setIssuedAt()
    .setExpirationTime(LIFETIMES[role])
    .sign(await key());
}

// A player sends the same token with every batch, and checking it costs as much as the replay.
const verified = new LRUCache<string, VerifiedLaunch>({ max: 10_000 });

export async function verifyLaunchToken(token: string): Promise<VerifiedLaunch> {
  const known = verified.get(token);
  if (known && known.exp * 1000 > Date.now()) return known;
  const { payload } = await jwtVerify<VerifiedLaunch>(token, await key(), {
    algorithms: ['HS256'],
  }).catch(() => {
    throw launchEnded();
  });
  verified.set(token, payload);
  return payload;
}
