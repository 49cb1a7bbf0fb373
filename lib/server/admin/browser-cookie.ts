import { serialize } from 'hono/utils/cookie';
import type { NextRequest } from 'next/server';
import { adminCookieName, adminCookieOptions } from '@/lib/auth/admin-cookie';
import { randomToken } from '@/lib/base/crypto';

const YEAR_SECONDS = 365 * 24 * 3600;

// next-auth takes any cookie whose name starts with the session's for a part of the session.
const cookieName = (): string => adminCookieName('known-browser');

/** Opens nothing: it only tells a browser that has signed in before from a stranger's. */
export function browserToken(request: NextRequest): string {
  return request.cookies.get(cookieName())?.value || randomToken();
}

export function browserCookie(token: string): string {
  return serialize(cookieName(), token, { ...adminCookieOptions(), maxAge: YEAR_SECONDS });
}
