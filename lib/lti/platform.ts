import got from 'got';
import { settings } from '@/lib/base/settings';
import type { Lms } from '@/lib/store/lti/registrations';
import { cacheKey } from './cache-key';
import { accessTokens, ltijsServices, type Services } from './ltijs';
import { withAllowlist } from './outgoing';
import { openToolKey } from './tool-key';

export function isInService(lms: Lms): boolean {
  return lms.enabled && (!lms.practice || settings().practiceLmsUrl !== null);
}

export async function servicesOf(lms: Lms): Promise<Services> {
  return ltijsServices(lms, await openToolKey(settings().appSecret), isInService(lms));
}

/** Calls a service at addresses that a signed launch named, renewing a token that the LMS ended. */
export async function callService<T>(
  lms: Lms,
  serviceUrls: string[],
  call: (services: Services) => Promise<T>,
): Promise<T> {
  const services = await servicesOf(lms);
  const urls = [lms.tokenUrl, ...serviceUrls];
  return withAllowlist({ urls, trustedHosts: lms.trustedHosts }, () =>
    call(services).catch((error: unknown) => {
      if (!(error instanceof got.HTTPError && error.response.statusCode === 401)) throw error;
      accessTokens.delete(cacheKey(lms));
      return call(services);
    }),
  );
}
