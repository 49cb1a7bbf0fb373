import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { basicAuth } from 'hono/basic-auth';
import { exportJWK, generateKeyPair, type JWTPayload, SignJWT } from 'jose';
import type { Environment } from './cli';

export interface OidcProvider {
  /** The settings that point Fact Arcade at it. */
  env: Environment;
  /** Whoever comes next is signed in as this person. `token` overrides claims of the ID token. */
  next: { person: JWTPayload; token?: JWTPayload; forged?: boolean };
  close(): void;
}

const CLIENT = { username: 'arcade', password: 'a-secret-for-tests' };

/** A school's OpenID Connect provider on loopback. As the spec allows, only userinfo has the email. */
export async function startOidcProvider(): Promise<OidcProvider> {
  const [keys, otherKeys] = await Promise.all([generateKeyPair('RS256'), generateKeyPair('RS256')]);
  const app = new Hono();
  const server = serve({
    fetch: app.fetch,
    port: 0,
    hostname: '127.0.0.1',
    overrideGlobalObjects: false,
  });
  await once(server, 'listening');
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const requests = new Map<string, Record<string, string>>();
  const provider: OidcProvider = {
    env: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: CLIENT.username,
      OIDC_CLIENT_SECRET: CLIENT.password,
    },
    next: { person: {} },
    close: () => void server.close(),
  };

  app.get('/.well-known/openid-configuration', (context) =>
    context.json({
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      userinfo_endpoint: `${issuer}/userinfo`,
      jwks_uri: `${issuer}/keys`,
    }),
  );
  app.get('/keys', async (context) => context.json({ keys: [await exportJWK(keys.publicKey)] }));
  app.get('/authorize', (context) => {
    const request = context.req.query();
    const code = randomUUID();
    requests.set(code, request);
    return context.redirect(`${request.redirect_uri}?code=${code}&state=${request.state}`);
  });
  app.post('/token', basicAuth(CLIENT), async (context) => {
    const form = await context.req.parseBody<Record<string, string>>();
    const request = requests.get(form.code!);
    requests.delete(form.code!);
    const challenge = createHash('sha256').update(String(form.code_verifier)).digest('base64url');
    if (request?.code_challenge !== challenge) return context.json({ error: 'invalid_grant' }, 400);
    const { person, token, forged } = provider.next;
    const claims = { iss: issuer, aud: CLIENT.username, sub: person.sub, nonce: request.nonce };
    const idToken = await new SignJWT({ ...claims, ...token })
      .setProtectedHeader({ alg: 'RS256' })
      .setIssuedAt()
      .setExpirationTime('5m')
      .sign((forged ? otherKeys : keys).privateKey);
    return context.json({ access_token: randomUUID(), token_type: 'Bearer', id_token: idToken });
  });
  app.get('/userinfo', (context) => context.json(provider.next.person));
  return provider;
}
