import got from 'got';
import { LRUCache } from 'lru-cache';
import Platform, { type Database } from 'ltijs/dist/Utils/Platform.js';
import { z } from 'zod';
import type { Lms } from '@/lib/store/lti/registrations';
import { withinReach } from './outgoing';
import type { Tool } from './tool';
import { openToolKey } from './tool-key';

// Access tokens stay in memory, by LMS and then by scope. ltijs checks their age.
const accessTokens = new LRUCache<string, Map<string | undefined, object>>({ max: 1000 });

// A reply that is no token must not be kept, or it would be tried for ever.
const grantSchema = z.object({
  token: z.looseObject({ access_token: z.string(), token_type: z.string() }),
});

export function isInService(tool: Tool, lms: Lms): boolean {
  return lms.enabled && (!lms.practice || tool.practiceLmsUrl !== null);
}

/** A registration as ltijs's services want it. They take a function that finds it. */
export async function ltijsPlatform(tool: Tool, lms: Lms): Promise<() => Platform> {
  const { publicJwk, privatePem } = await openToolKey(tool.appSecret);
  const database: Database = {
    async Get(_key, collection, { scopes }) {
      if (collection === 'privatekey') return [{ key: privatePem }];
      if (collection === 'platformStatus') return [{ active: isInService(tool, lms) }];
      const token = accessTokens.get(lms.id)?.get(scopes);
      return token ? [token] : false;
    },
    Replace(_key, _collection, { scopes }, item) {
      const grant = { ...grantSchema.parse(item), createdAt: Date.now() };
      const byScope = accessTokens.get(lms.id) ?? new Map<string, object>();
      accessTokens.set(lms.id, byScope.set(scopes, grant));
    },
  };
  const { name, issuer, clientId, authUrl, tokenUrl, tokenAudience } = lms;
  const registration = [name, issuer, clientId, authUrl, tokenUrl, tokenAudience] as const;
  return () => new Platform(...registration, publicJwk.kid, null, null, database);
}

/** Calls a service at addresses that a signed launch named, renewing a token that the LMS ended. */
export async function callService<T>(
  tool: Tool,
  lms: Lms,
  serviceUrls: string[],
  call: (findPlatform: () => Platform) => Promise<T>,
): Promise<T> {
  const findPlatform = await ltijsPlatform(tool, lms);
  const reach = { named: [lms.tokenUrl, ...serviceUrls], trustedHosts: lms.trustedHosts };
  return withinReach(reach, () =>
    call(findPlatform).catch((error: unknown) => {
      if (!(error instanceof got.HTTPError && error.response.statusCode === 401)) throw error;
      accessTokens.delete(lms.id);
      return call(findPlatform);
    }),
  );
}
