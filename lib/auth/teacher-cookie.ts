import type { Context } from 'hono';
import { decode, encode } from 'next-auth/jwt';
import type { Locale } from '@/lib/base/locale';
import { settings } from '@/lib/base/settings';
import { getFrameCookie, setFrameCookie } from './frame-cookies';
import { RENEWABLE_HOURS, SESSION_HOURS } from './sessions';

export const TEACHER_COOKIE = '__Host-teacher';

/** It names no course: each course opens only through a session, which can be ended. */
export interface TeacherCookie {
  browser: string;
  personId: string;
  locale: Locale;
  /** When it was set, in seconds since 1970. */
  iat?: number;
}

const salt = 'teacher';

/** It outlasts the sessions, so that the teacher's next launch knows which ones to renew. */
export async function setTeacherCookie(context: Context, cookie: TeacherCookie): Promise<void> {
  const [secret, maxAge] = [settings().appSecret, RENEWABLE_HOURS * 3600];
  const value = await encode({ token: { ...cookie }, secret, salt, maxAge });
  setFrameCookie(context, TEACHER_COOKIE, value);
}

export async function readTeacherCookie(token?: string): Promise<TeacherCookie | null> {
  const cookie = await decode({ token, secret: settings().appSecret, salt }).catch(() => null);
  return cookie as TeacherCookie | null;
}

export const teacherCookieOf = (context: Context): Promise<TeacherCookie | null> =>
  readTeacherCookie(getFrameCookie(context, TEACHER_COOKIE));

/** Launches renew only the frame's cookie, so a tab of its own needs this while its session is open. */
export async function keepTeacherCookie(context: Context): Promise<void> {
  const cookie = await teacherCookieOf(context);
  if (cookie?.iat && Date.now() / 1000 - cookie.iat > SESSION_HOURS * 3600) {
    await setTeacherCookie(context, cookie);
  }
}
