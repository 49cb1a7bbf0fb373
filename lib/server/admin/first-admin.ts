import { settings } from '@/lib/base/settings';
import { issueFirstLink } from '@/lib/store/admin/accounts';

/** The token is in the fragment, which browsers send to no server, so no proxy logs it. */
export function passwordLink(token: string): string {
  return `${settings().publicUrl}/admin/welcome#${token}`;
}

/** A one-time link that makes the first admin, or null once there is one. */
export async function firstAdminLink(): Promise<string | null> {
  const token = await issueFirstLink();
  return token === null ? null : passwordLink(token);
}
