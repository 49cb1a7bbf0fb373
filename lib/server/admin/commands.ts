import {
  addAdmin,
  LINK_HOURS,
  listAdmins,
  removeAdmin,
  resetAdmin,
} from '@/lib/store/admin/accounts';
import { type Author, COMMAND_LINE } from '@/lib/store/admin/author';
import { requireLogin } from '@/lib/store/admin/login';
import { redeemLink } from '@/lib/store/admin/password-links';
import { requireGoodPassword } from '@/lib/store/admin/passwords';
import { passwordLink } from './first-admin';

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
  await redeemLink(token, login, password, COMMAND_LINE);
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
