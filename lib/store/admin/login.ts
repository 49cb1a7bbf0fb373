import { z } from 'zod';
import { Refusal } from '../refusal';

// ASCII is checked before the case is lowered, since some other letters lower to ASCII ones.
const loginSchema = z
  .string()
  .trim()
  .regex(/^[!-~]{1,254}$/)
  .toLowerCase();

export function readLogin(typed: unknown): string | undefined {
  return loginSchema.safeParse(typed).data;
}

export function requireLogin(typed: unknown): string {
  const login = readLogin(typed);
  if (login !== undefined) return login;
  const rule = 'A login is an email address or a user name, with no spaces or accents.';
  throw new Refusal(422, 'bad-login', rule);
}
