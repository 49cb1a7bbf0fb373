import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Moment } from '@/components/admin/moment';
import { Heading, Pager, Table } from '@/components/admin/parts';
import { type PageProps, readQuery } from '@/lib/server/admin/page-query';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { readAuditLog } from '@/lib/store/admin/audit';

export const metadata: Metadata = { title: 'Audit log' };

export default async function AuditLogPage(props: PageProps): Promise<ReactNode> {
  const admin = await requireAdmin();
  const { page } = await readQuery(props);
  const { rows, number, hasMore } = await readAuditLog(admin, page);
  return (
    <>
      <Heading title="Audit log">
        It names no pupil and no course, so that an erasure leaves nothing behind. To tie an entry
        to a request, note its number in your own records.
      </Heading>
      <div className="card">
        <Table
          label="Audit log"
          rows={rows}
          columns={{
            Entry: ({ id }) => id,
            When: ({ at }) => <Moment at={at} />,
            Who: ({ author }) => author,
            What: ({ summary }) => summary,
          }}
        />
      </div>
      <Pager page={number} hasMore={hasMore} />
    </>
  );
}
