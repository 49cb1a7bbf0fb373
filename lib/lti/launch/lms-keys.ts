import { createRemoteJWKSet, customFetch, type JWTVerifyGetKey } from 'jose';
import { LRUCache } from 'lru-cache';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Lms } from '@/lib/store/lti/registrations';
import { cacheKey } from '../cache-key';
import { lmsClient, withAllowlist } from '../outgoing';

const keySets = new LRUCache<string, ReturnType<typeof createRemoteJWKSet>>({ max: 1000 });

// An unknown key id is looked up at once, so that a rotation costs no launch. Anyone can send one,
// hence the limit. It never holds up the renewal of old keys, or a stranger could stop all launches.
const earlyFetches = new RateLimiterMemory({ points: 30, duration: 60 });

export function downloadKeys({ keysUrl, trustedHosts }: Lms): Promise<string> {
  return withAllowlist({ urls: [], trustedHosts }, () =>
    lmsClient.get(keysUrl, { maxRedirects: 3 }).text(),
  );
}

async function fetchKeys(lms: Lms): Promise<Response> {
  if (keySets.get(cacheKey(lms))?.fresh) {
    await earlyFetches.consume(lms.id).catch(() => {
      throw new Error('too many launches named unknown keys');
    });
  }
  return new Response(await downloadKeys(lms));
}

/** The LMS's public keys, read again after ten minutes. */
export function keysOf(lms: Lms): JWTVerifyGetKey {
  const keys =
    keySets.get(cacheKey(lms)) ??
    createRemoteJWKSet(new URL(lms.keysUrl), {
      cooldownDuration: 0,
      [customFetch]: () => fetchKeys(lms),
    });
  keySets.set(cacheKey(lms), keys);
  return keys;
}
