// The parts of ltijs 5.9.9 that ./ltijs.ts uses.

declare module 'ltijs/dist/Utils/Http.js' {
  const client: import('got').Got;
  export default client;
}

declare module 'ltijs/dist/Utils/Platform.js' {
  export interface Database {
    Get(key: unknown, collection: string, query: { scopes?: string }): Promise<object[] | false>;
    Replace(key: unknown, collection: string, query: { scopes: string }, item: object): void;
  }
  export default class Platform {
    constructor(
      name: string,
      issuer: string,
      clientId: string,
      authUrl: string,
      tokenUrl: string,
      tokenAudience: string | null,
      kid: string,
      encryptionKey: null,
      authConfig: null,
      database: Database,
    );
    platformClientId(): Promise<string>;
  }
}

declare module 'ltijs/dist/Utils/Request.js' {
  const Request: {
    ltiAdvantageLogin(
      login: Record<string, string | undefined>,
      platform: { platformClientId(): string },
      state: string,
    ): Promise<Record<string, string>>;
  };
  export default Request;
}

declare module 'ltijs/dist/Utils/Auth.js' {
  import type Platform from 'ltijs/dist/Utils/Platform.js';
  import type { Database } from 'ltijs/dist/Utils/Platform.js';
  const Auth: {
    claimValidation(claims: object): Promise<void>;
    getAccessToken(
      scopes: string,
      platform: Platform,
      key: null,
      database: Database,
    ): Promise<unknown>;
  };
  export default Auth;
}

declare module 'ltijs/dist/Provider/Services/DeepLinking.js' {
  import type Platform from 'ltijs/dist/Utils/Platform.js';
  export default class DeepLinking {
    constructor(getPlatform: () => Platform);
    createDeepLinkingMessage(
      launch: {
        iss: string;
        deploymentId: string;
        platformContext: { deepLinkingSettings: { accept_types: string[]; data?: string } };
      },
      items: object[],
    ): Promise<string>;
  }
}

declare module 'ltijs/dist/Provider/Services/Grade.js' {
  import type Platform from 'ltijs/dist/Utils/Platform.js';
  interface Launch {
    platformContext: { endpoint: { lineitems: string } };
  }
  export default class Grade {
    constructor(getPlatform: () => Platform);
    getLineItems(
      launch: Launch,
      filter: { resourceId?: string; tag?: string },
    ): Promise<{ lineItems: unknown }>;
    getLineItemById(launch: object, lineItemUrl: string): Promise<unknown>;
    updateLineItemById(launch: object, lineItemUrl: string, lineItem: object): Promise<unknown>;
    createLineItem(launch: Launch, lineItem: object): Promise<unknown>;
    getScores(
      launch: object,
      lineItemUrl: string,
      filter: { userId: string },
    ): Promise<{ scores: unknown }>;
    /** Stamps the score with the time of sending. */
    submitScore(launch: object, lineItemUrl: string, score: object): Promise<unknown>;
  }
}

declare module 'ltijs/dist/Provider/Services/NamesAndRoles.js' {
  import type Platform from 'ltijs/dist/Utils/Platform.js';
  export default class NamesAndRoles {
    constructor(getPlatform: () => Platform);
    /** Reads one page. The reply's `next` is the address of the following one. */
    getMembers(launch: {
      platformContext: { namesRoles: { context_memberships_url: string } };
    }): Promise<unknown>;
  }
}
