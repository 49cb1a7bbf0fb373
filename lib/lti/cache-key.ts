import type { Lms } from '@/lib/store/lti/registrations';

/** What is cached of an LMS is kept under this, so an edit drops it on every instance at once. */
export function cacheKey(lms: Lms): string {
  const { id, issuer, clientId, tokenUrl, tokenAudience, keysUrl, trustedHosts } = lms;
  return JSON.stringify([id, issuer, clientId, tokenUrl, tokenAudience, keysUrl, trustedHosts]);
}
