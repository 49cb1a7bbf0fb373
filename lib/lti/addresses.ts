import ipaddr from 'ipaddr.js';
import { z } from 'zod';

/** Where the requests of one operation on an LMS may go. */
export interface Allowlist {
  /** Addresses named by the registration or a signed launch. Only their origins get a token. */
  urls: string[];
  /** Host names that the admin vouched for. Only these may be private, or use plain http. */
  trustedHosts: string[];
}

const MAX_URL_LENGTH = 2000;

export const webUrl = z
  .url({ protocol: /^https?$/, error: 'must be an address that starts with https://' })
  .max(MAX_URL_LENGTH, `must have at most ${MAX_URL_LENGTH} characters`)
  .regex(/^[!-~]+$/, 'must not hold spaces or unescaped characters');

export const originOf = (url: string): string => new URL(url).origin;

export function isPublicAddress(address: string): boolean {
  return ipaddr.process(address).range() === 'unicast';
}

function literalAddress({ hostname }: URL): string | null {
  const bare = hostname.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(bare) ? bare : null;
}

export function isLoopback(url: URL): boolean {
  const address = literalAddress(url);
  if (address === null) return /(^|\.)localhost$/.test(url.hostname);
  return ipaddr.process(address).range() === 'loopback';
}

export const secureUrl = webUrl.pipe(
  z
    .string()
    .refine(
      (url) => new URL(url).protocol === 'https:' || isLoopback(new URL(url)),
      'must start with https:// (plain http is for loopback addresses only)',
    ),
);

/** Says why a request may not be made, as far as its address alone can tell. */
export function reasonToBlock(
  url: URL,
  carriesToken: boolean,
  allowlist: Allowlist,
): string | null {
  if (carriesToken && !allowlist.urls.map(originOf).includes(url.origin)) {
    return `${url.origin} was not named by the registration or by a launch`;
  }
  // The HTTP client reads this host name as a path to a local socket.
  if (url.hostname === 'unix') return 'the address is not on the web';
  if (!secureUrl.safeParse(url.href).success) return `${url.origin} does not use https`;
  if (allowlist.trustedHosts.includes(url.hostname)) return null;
  const address = literalAddress(url);
  const isPrivate = isLoopback(url) || (address !== null && !isPublicAddress(address));
  return isPrivate ? privateHostReason(url.hostname) : null;
}

export function privateHostReason(hostname: string): string {
  return `${hostname} is a private address that the admin has not registered`;
}
