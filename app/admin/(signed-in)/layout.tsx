import { NextIntlClientProvider } from 'next-intl';
import type { ReactNode } from 'react';
import { AdminNav, SignOut } from '@/components/admin/admin-nav';
import { DisplayMenu } from '@/components/ui/display-menu';
import { Mascot } from '@/components/ui/mascot';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import display from '@/messages/en/display.json';

export default async function SignedInLayout(props: { children: ReactNode }): Promise<ReactNode> {
  const { login } = await requireAdmin();
  return (
    <>
      <header className="admin-header no-print">
        <div className="page">
          <div className="row spread">
            <p className="admin-brand">
              <Mascot size={30} /> Fact Arcade <span className="badge">Admin</span>
            </p>
            <div className="row admin-account">
              <span className="hint admin-login">{login}</span>
              <SignOut />
              <NextIntlClientProvider locale="en" messages={{ display }}>
                <DisplayMenu oneLanguage />
              </NextIntlClientProvider>
            </div>
          </div>
          <AdminNav />
        </div>
      </header>
      <main className="page">{props.children}</main>
    </>
  );
}
