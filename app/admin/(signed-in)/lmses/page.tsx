import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AdminForm } from '@/components/admin/admin-form';
import { Heading, Table } from '@/components/admin/parts';
import { EmptyState } from '@/components/ui/empty-state';
import { type PageProps, readQuery } from '@/lib/server/admin/page-query';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { counted } from '@/lib/store/admin/audit';
import { readInvitations } from '@/lib/store/admin/lmses';
import { listLmses } from '@/lib/store/lti/registrations';
import { DoneNotice } from '../done-notice';
import { LmsStatus } from '../lms-parts';

export const metadata: Metadata = { title: 'LMSs' };

export default async function LmsesPage(props: PageProps): Promise<ReactNode> {
  const admin = await requireAdmin();
  const invitations = await readInvitations(admin);
  const [lmses, { erased }] = await Promise.all([listLmses(admin), readQuery(props)]);
  const add = (
    <a className="button primary" href="/admin/lmses/add">
      Add an LMS
    </a>
  );
  return (
    <>
      <Heading title="LMSs" aside={add}>
        Only these can launch activities and receive grades.
      </Heading>
      <DoneNotice entry={erased} verb="Erased" />
      {lmses.length === 0 ? (
        <EmptyState title="No LMS yet">Add one, and its teachers can assign games.</EmptyState>
      ) : (
        <div className="card">
          <Table
            label="LMSs"
            rows={lmses}
            columns={{
              Name: ({ id, name }) => <a href={`/admin/lmses/${id}`}>{name}</a>,
              Status: (lms) => <LmsStatus lms={lms} />,
              Issuer: ({ issuer }) => issuer,
              'Client id': ({ clientId }) => <code>{clientId}</code>,
            }}
          />
        </div>
      )}
      {invitations.count > 0 && (
        <div className="card row spread">
          <p>
            {counted(invitations.count, 'registration link is', 'registration links are')} unused.
          </p>
          <AdminForm
            action="invitations/cancel"
            hidden={{ basedOn: invitations.version }}
            submit="Cancel unused links"
            look="small"
          />
        </div>
      )}
    </>
  );
}
