import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AdminForm } from '@/components/admin/admin-form';
import { Field } from '@/components/admin/field';
import { Moment } from '@/components/admin/moment';
import { Card, Heading } from '@/components/admin/parts';
import { SHORTEST_PASSWORD } from '@/lib/auth/passwords';
import { settings } from '@/lib/base/settings';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { type AdminAccount, listAdmins } from '@/lib/store/accounts/admins';

export const metadata: Metadata = { title: 'Admins' };

function AccountItem({ account, isMe }: { account: AdminAccount; isMe: boolean }): ReactNode {
  const { login, hasPassword, usesProvider, signedInAt } = account;
  const ways = [hasPassword && 'Password', usesProvider && 'Single sign-on'].filter(Boolean);
  return (
    <li className="row spread">
      <div className="admin-grow">
        <p>
          <strong>{login}</strong> {isMe && <span className="badge">You</span>}
        </p>
        <p className="hint">
          {ways.join(' · ') || 'No password yet'} ·{' '}
          {signedInAt ? (
            <>
              last signed in <Moment at={signedInAt} />
            </>
          ) : (
            'never signed in'
          )}
        </p>
      </div>
      {!isMe && (
        <>
          <AdminForm
            action="admins/reset"
            hidden={{ login }}
            submit="Reset password"
            label={`Reset password of ${login}`}
            look="small"
            confirm={`End the password and the sessions of ${login}?`}
          />
          <AdminForm
            action="admins/remove"
            hidden={{ login }}
            submit="Remove"
            label={`Remove ${login}`}
            look="danger small"
            confirm={`Remove ${login} from the admins?`}
          />
        </>
      )}
    </li>
  );
}

export default async function AdminsPage(): Promise<ReactNode> {
  const admin = await requireAdmin();
  const accounts = await listAdmins(admin);
  const loginHint = settings().oidc
    ? 'For single sign-on, the address by which your school knows them. They then need no link.'
    : 'An email address or a user name. Nothing is sent to it: you hand over a link.';
  return (
    <>
      <Heading title="Admins">Every admin can see, export and erase every pupil’s records.</Heading>
      <ul className="card plain-list admin-list">
        {accounts.map((account) => (
          <AccountItem key={account.login} account={account} isMe={account.login === admin.login} />
        ))}
      </ul>
      <div className="columns admin-columns">
        <Card title="Add an admin">
          <AdminForm action="admins/add" submit="Add admin">
            <Field label="Login" name="login" hint={loginHint} />
          </AdminForm>
        </Card>
        {accounts.some(({ login, hasPassword }) => login === admin.login && hasPassword) && (
          <Card title="Change your password">
            <AdminForm action="password" submit="Change password" look="plain">
              <input hidden readOnly autoComplete="username" value={admin.login} />
              <Field
                label="Current password"
                name="current"
                type="password"
                autoComplete="current-password"
              />
              <Field
                label="New password"
                name="password"
                type="password"
                autoComplete="new-password"
                minLength={SHORTEST_PASSWORD}
                hint={`At least ${SHORTEST_PASSWORD} characters.`}
              />
            </AdminForm>
          </Card>
        )}
      </div>
    </>
  );
}
