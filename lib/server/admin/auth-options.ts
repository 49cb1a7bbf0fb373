import type { AuthOptions, Profile, User } from 'next-auth';
import CredentialsProvider from 'next-auth/providers/credentials';
import type { OAuthConfig } from 'next-auth/providers/oauth';
import {
  closeSession,
  SESSION_HOURS,
  signInByPassword,
  signInByProvider,
} from '@/lib/store/admin/sessions';
import { isRefusal } from '@/lib/store/refusal';
import { log } from '../log';
import { type Settings, settings } from '../settings';
import { adminCookieName, adminSecret, usesHttps } from './session-cookie';

// To next-auth a "user" here is one of our session rows, whose id becomes the cookie's `sub`.
const STRANGER: User = { id: 'stranger' };

const passwordProvider = CredentialsProvider({
  id: 'password',
  credentials: { login: {}, password: {} },
  async authorize(typed) {
    try {
      const id = await signInByPassword(typed?.login, String(typed?.password));
      return id === null ? null : { id };
    } catch (err) {
      if (!isRefusal(err)) log.error({ err }, 'admin sign-in failed');
      // next-auth puts the message in an address, so it is a code.
      throw new Error(isRefusal(err) ? err.code : 'failed', { cause: err });
    }
  },
});

type Claims = Profile & Record<string, unknown>;

function schoolProvider(oidc: NonNullable<Settings['oidc']>): OAuthConfig<Claims> {
  const { issuer, clientId, clientSecret, claim } = oidc;
  return {
    id: 'school',
    name: 'Single sign-on',
    type: 'oauth',
    wellKnown: `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`,
    clientId,
    clientSecret,
    authorization: { params: { scope: 'openid email profile' } },
    idToken: true,
    checks: ['pkce', 'state', 'nonce'],
    userinfo: {
      // OpenID Connect lets a provider give the email claims in either place.
      async request({ client, tokens }) {
        const signed = (tokens as unknown as { claims(): Claims }).claims();
        const params = tokens as Parameters<typeof client.userinfo>[0];
        return { ...(await client.userinfo(params)), ...signed };
      },
    },
    async profile(claims) {
      if (claim === 'email' && claims.email_verified !== true) return STRANGER;
      const id = await signInByProvider(claims[claim], `${issuer} ${claims.sub}`);
      return id === null ? STRANGER : { id };
    },
  };
}

export function adminAuthOptions(): AuthOptions {
  const { oidc } = settings();
  return {
    secret: adminSecret(),
    providers: [passwordProvider, ...(oidc ? [schoolProvider(oidc)] : [])],
    session: { strategy: 'jwt', maxAge: SESSION_HOURS * 3600 },
    cookies: {
      // Lax rather than Strict, or the return from the school's provider would arrive signed out.
      sessionToken: {
        name: adminCookieName(),
        options: { httpOnly: true, sameSite: 'lax', path: '/', secure: usesHttps() },
      },
    },
    pages: { signIn: '/admin/sign-in', error: '/admin/sign-in', signOut: '/admin' },
    callbacks: { signIn: ({ user }) => user.id !== STRANGER.id },
    events: { signOut: ({ token }) => (token?.sub ? closeSession(token.sub) : undefined) },
    // The default logger prints the provider's whole profile.
    logger: {
      error: (code, details) =>
        log.warn({ code, err: 'error' in details ? details.error : details }, 'admin sign-in'),
    },
  };
}
