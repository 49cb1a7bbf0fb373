import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { Door } from '@/components/admin/door';
import { PasswordSignIn, ProviderSignIn } from '@/components/admin/sign-in-forms';
import { settings } from '@/lib/base/settings';
import type { PageProps } from '@/lib/server/admin/page-query';
import { signedInAdmin } from '@/lib/server/admin/require-admin';
import { hasAdmins } from '@/lib/store/accounts/admins';

export const metadata: Metadata = { title: 'Admin sign-in' };

export default async function SignInPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { error } = await searchParams;
  if (!error && (await signedInAdmin())) redirect('/admin');
  if (!(await hasAdmins())) {
    return (
      <Door title="There is no admin yet">
        <p>
          Open the one-time link that the server printed when it started. For a new link, start it
          again.
        </p>
      </Door>
    );
  }
  return (
    <Door title="Admin sign-in">
      {/* Anyone can write `error` into an address, so these words claim nothing about the past. */}
      {error && (
        <p role="alert" className="notice bad">
          {error === 'AccessDenied' && settings().oidc
            ? 'Your school’s sign-on lets in only the admins of this server. Ask one to add you.'
            : 'If signing in failed, try again. The server’s log has the cause of each failure.'}
        </p>
      )}
      <PasswordSignIn />
      {settings().oidc && <ProviderSignIn />}
      <p className="hint">
        Lost your password? Ask another admin, or run{' '}
        <code>fact-arcade admin reset-password LOGIN</code> on the server. Teachers and pupils come
        in through their LMS.
      </p>
    </Door>
  );
}
