import { passwordLink, redeemLink, resetAdmin } from '@/lib/auth/accounts';
import { requireLogin } from '@/lib/auth/login';
import { requireGoodPassword } from '@/lib/auth/passwords';
import { addAdmin, listAdmins, removeAdmin } from '@/lib/store/accounts/admins';
import { LINK_HOURS } from '@/lib/store/accounts/password-links';
import { type Author, COMMAND_LINE } from '@/lib/store/admin/author';

async function givePassword(
  issueLink: (author: Author, login: string) => Promise<string>,
  typed: string,
  password?: string,
): Promise<string> {
  const login = requireLogin(typed);
  if (password !== undefined) requireGoodPassword(password);
  const token = await issueLink(COMMAND_LINE, login);
  if (password === undefined) {
    const intro = `${login} can choose a password here, once, within ${LINK_HOURS} hours:`;
    return `${intro}\n${passwordLink(token)}`;
  }
  await redeemLink(token, { login, password }, COMMAND_LINE);
  return `${login} can now sign in with that password.`;
}

export function add(login: string, password?: string): Promise<string> {
  return givePassword(addAdmin, login, password);
}

export function reset(login: string, password?: string): Promise<string> {
  return givePassword(resetAdmin, login, password);
}

export async function remove(typed: string): Promise<string> {
  const login = requireLogin(typed);
  await removeAdmin(COMMAND_LINE, login);
  return `${login} is no longer an admin.`;
}

export async function list(): Promise<string> {
  const lines = (await listAdmins(COMMAND_LINE)).map(
    ({ login, signedInAt }) => `${login}\t${signedInAt?.toISOString() ?? 'never signed in'}`,
  );
  return lines.join('\n') || 'There is no admin yet.';
}
