import { LRUCache } from 'lru-cache';
import type { Lms, Mode, School } from './model';
import { rotateKey } from './protocol/keys';

export const TOKEN_LIFE_SECONDS = 3600;

export interface LmsOptions {
  url: string;
  mode: Mode;
  issuer?: string;
  school?: School;
}

export async function createLms({ url, mode, issuer = url, school }: LmsOptions): Promise<Lms> {
  const shortLived = { max: 10_000, ttl: TOKEN_LIFE_SECONDS * 1000 };
  const lms: Lms = {
    url,
    issuer,
    serviceUrl: url,
    mode,
    deploysAtRegistration: true,
    school: school ?? { lastId: 0, keys: [], tools: [], courses: [] },
    clockSkewMs: 0,
    pendingVisits: new LRUCache(shortLived),
    accessTokens: new LRUCache(shortLived),
    registrationTokens: new LRUCache(shortLived),
  };
  if (!school) await rotateKey(lms);
  return lms;
}

export function clock(lms: Lms): number {
  return Date.now() + lms.clockSkewMs;
}

/** What a tool's admin needs to add this LMS by hand. */
export interface Registration {
  name: string;
  issuer: string;
  clientId: string;
  deploymentId: string;
  authUrl: string;
  tokenUrl: string;
  keysUrl: string;
}

export const FIRST_DEPLOYMENT = '1';

export function endpoints(lms: Lms): Pick<Registration, 'authUrl' | 'tokenUrl' | 'keysUrl'> {
  return { authUrl: `${lms.url}/auth`, tokenUrl: `${lms.url}/token`, keysUrl: `${lms.url}/keys` };
}

export function registrationOf(lms: Lms, clientId: string): Registration {
  const { issuer } = lms;
  return {
    name: 'Practice LMS',
    issuer,
    clientId,
    deploymentId: FIRST_DEPLOYMENT,
    ...endpoints(lms),
  };
}
