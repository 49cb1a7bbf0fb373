import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { readSession, SESSION_COOKIE, type TeacherSession } from '@/lib/auth/teacher-cookie';
import { chooseLocale, type Locale } from '@/lib/base/locale';
import { settings } from '@/lib/base/settings';

export type Fields = Record<string, string | undefined>;

export interface LtiEnv {
  Bindings: HttpBindings;
  /** The launch's own locale, once its signature has been checked. */
  Variables: { lmsLocale?: string };
}

export type LtiContext = Context<LtiEnv>;

/** An LMS may send a field by GET or by POST, and sends an empty one to mean none. */
export async function readFields({ req }: LtiContext): Promise<Fields> {
  const posted = new URLSearchParams(await req.text());
  const fields = [...Object.entries(req.query()), ...posted];
  return Object.fromEntries(fields.filter(([, value]) => value !== ''));
}

export function localeOf({ req, var: { lmsLocale } }: LtiContext): Locale {
  const fromBrowser = req.header('accept-language')?.split(',') ?? [];
  return chooseLocale(lmsLocale, req.query('lang'), ...fromBrowser);
}

/** Another site can make a browser post a form here, but not with our origin on it. */
export function isFromOurPage({ req }: LtiContext): boolean {
  return req.header('origin') === settings().publicUrl;
}

/** The only kind that survives in a frame where third-party cookies are blocked. */
export function setFrameCookie(
  context: LtiContext,
  name: string,
  value: string,
  maxAge?: number,
): void {
  const attributes = { httpOnly: true, secure: true, partitioned: true, path: '/', maxAge };
  setCookie(context, name, value, { ...attributes, sameSite: 'None' });
}

export function clearFrameCookie(context: LtiContext, name: string): void {
  setFrameCookie(context, name, '', 0);
}

export const proofCookie = (state: string): string => `__Host-login-${state}`;

export function currentSession(context: LtiContext): Promise<TeacherSession | null> {
  return readSession(getCookie(context, SESSION_COOKIE));
}
