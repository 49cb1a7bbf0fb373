import { decode, encode } from 'next-auth/jwt';
import type { Locale } from '@/lib/base/locale';
import { settings } from '@/lib/base/settings';
import { RENEWABLE_HOURS } from '@/lib/store/lti/visits';

export const SESSION_COOKIE = '__Host-teacher';

/** It names no course: each course opens only through a visit, which can be ended. */
export interface TeacherSession {
  browser: string;
  personId: string;
  locale: Locale;
}

const salt = 'teacher';

/** It outlasts the visits, so that the teacher's next launch knows which ones to renew. */
export function signSession(session: TeacherSession): Promise<string> {
  const maxAge = RENEWABLE_HOURS * 3600;
  return encode({ token: { ...session }, secret: settings().appSecret, salt, maxAge });
}

export async function readSession(token?: string): Promise<TeacherSession | null> {
  const session = await decode({ token, secret: settings().appSecret, salt }).catch(() => null);
  return session as TeacherSession | null;
}
