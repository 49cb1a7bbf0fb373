import { Refusal } from '@/lib/base/refusal';
import { settings } from '@/lib/base/settings';
import * as admins from '@/lib/store/accounts/admins';
import { loginOfLink } from '@/lib/store/accounts/password-links';
import { findCredentials } from '@/lib/store/accounts/sign-ins';
import type { Admin, Author } from '@/lib/store/admin/author';
import { forgetTries, hashNewPassword, tryPassword } from './passwords';

/** The token is in the fragment, which browsers send to no server, so no proxy logs it. */
export function passwordLink(token: string): string {
  return `${settings().publicUrl}/admin/welcome#${token}`;
}

/** A one-time link that makes the first admin, or null once there is one. */
export async function firstAdminLink(): Promise<string | null> {
  const token = await admins.issueFirstLink();
  return token === null ? null : passwordLink(token);
}

/** Returns the token of a new password link, and unlocks the login. */
export async function resetAdmin(author: Author, login: string): Promise<string> {
  const token = await admins.clearCredentials(author, login);
  await forgetTries(login);
  return token;
}

export async function redeemLink(
  token: string,
  { login, password }: { login: string; password: string },
  author?: Author,
): Promise<void> {
  // The link is checked before hashing too, so that only its holder can make the server hash.
  await forgetTries((await loginOfLink(token)) ?? login);
  const passwordHash = await hashNewPassword(password);
  await admins.setPasswordByLink(token, { login, passwordHash }, author);
}

export async function changePassword(admin: Admin, current: string, next: string): Promise<void> {
  const { login, sessionId } = admin;
  const { passwordHash } = await findCredentials(login);
  const isRight = await tryPassword({ login, knownAs: sessionId }, current, passwordHash);
  if (!isRight || !passwordHash)
    throw new Refusal(403, 'wrong-password', 'That is not your current password.');
  await admins.replacePassword(admin, passwordHash, await hashNewPassword(next));
}
