// The only file that imports ltijs. Its public Provider is an Express app that cannot allow for clock
// differences, cache keys or launch without cookies, so we compose its private parts ourselves.
import { LRUCache } from 'lru-cache';
import DeepLinking from 'ltijs/dist/Provider/Services/DeepLinking.js';
import Grade from 'ltijs/dist/Provider/Services/Grade.js';
import NamesAndRoles from 'ltijs/dist/Provider/Services/NamesAndRoles.js';
import Auth from 'ltijs/dist/Utils/Auth.js';
import httpClient from 'ltijs/dist/Utils/Http.js';
import Platform, { type Database } from 'ltijs/dist/Utils/Platform.js';
import Request from 'ltijs/dist/Utils/Request.js';
import { z } from 'zod';
import type { Lms } from '@/lib/store/lti/registrations';
import { cacheKey } from './cache-key';
import { lmsClient } from './outgoing';
import type { ToolKey } from './tool-key';

// ltijs makes every request through this object and has no setting for it.
Object.assign(httpClient, { get: lmsClient.get, post: lmsClient.post, put: lmsClient.put });

export const { claimValidation } = Auth;
export const { ltiAdvantageLogin } = Request;

export interface Services {
  deepLinking: DeepLinking;
  grades: Grade;
  roster: NamesAndRoles;
  /** Asks for a new token, even if one is kept, and gives the LMS's reply. */
  requestToken(scopes: string): Promise<unknown>;
}

/** Kept in memory, by `cacheKey` and then by scope. ltijs checks their age. */
export const accessTokens = new LRUCache<string, Map<string | undefined, object>>({ max: 1000 });

// A reply that is no token must not be kept, or it would be tried for ever.
const grantSchema = z.object({
  token: z.looseObject({ access_token: z.string(), token_type: z.string() }),
});

export function ltijsServices(lms: Lms, key: ToolKey, active: boolean): Services {
  const database: Database = {
    async Get(_key, collection, { scopes }) {
      if (collection === 'privatekey') return [{ key: key.privatePem }];
      if (collection === 'platformStatus') return [{ active }];
      const token = accessTokens.get(cacheKey(lms))?.get(scopes);
      return token ? [token] : false;
    },
    Replace(_key, _collection, { scopes }, item) {
      const grant = { ...grantSchema.parse(item), createdAt: Date.now() };
      const byScope = accessTokens.get(cacheKey(lms)) ?? new Map<string, object>();
      accessTokens.set(cacheKey(lms), byScope.set(scopes, grant));
    },
  };
  const { name, issuer, clientId, authUrl, tokenUrl, tokenAudience } = lms;
  const registration = [name, issuer, clientId, authUrl, tokenUrl, tokenAudience] as const;
  const platform = new Platform(...registration, key.publicJwk.kid, null, null, database);
  return {
    deepLinking: new DeepLinking(() => platform),
    grades: new Grade(() => platform),
    roster: new NamesAndRoles(() => platform),
    requestToken: (scopes) => Auth.getAccessToken(scopes, platform, null, database),
  };
}
