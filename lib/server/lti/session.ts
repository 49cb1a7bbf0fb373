import { decode, encode } from 'next-auth/jwt';
import type { Actor } from '@/lib/store/actor';
import { VISIT_HOURS } from '@/lib/store/lti/visits';
import type { Locale } from '../locale';
import { settings } from '../settings';

export const SESSION_COOKIE = '__Host-teacher';

/** It names no course: each course opens only through a visit, which can be ended. */
export interface TeacherSession {
  browser: string;
  personId: string;
  locale: Locale;
}

/** Starts a session in another tab, once. */
interface Ticket {
  visitId: string;
  jti: string;
}

function seal(salt: string, contents: object): Promise<string> {
  const maxAge = VISIT_HOURS * 3600;
  return encode({ token: { ...contents }, secret: settings().appSecret, salt, maxAge });
}

async function unseal<Contents>(salt: string, token?: string): Promise<Contents | null> {
  const contents = await decode({ token, secret: settings().appSecret, salt }).catch(() => null);
  return contents as Contents | null;
}

export const signSession = (session: TeacherSession): Promise<string> => seal('teacher', session);
export const readSession = (cookie?: string): Promise<TeacherSession | null> =>
  unseal('teacher', cookie);

export const signTicket = ({ visitId }: Actor): Promise<string> => seal('ticket', { visitId });
export const readTicket = (ticket?: string): Promise<Ticket | null> => unseal('ticket', ticket);

/** The way to a report from a frame that keeps no cookie: a page that offers a new tab. */
export async function newTabOffer(actor: Actor, path: string, lang: Locale): Promise<string> {
  return `/lti/enter?${new URLSearchParams({ path, lang })}#${await signTicket(actor)}`;
}
