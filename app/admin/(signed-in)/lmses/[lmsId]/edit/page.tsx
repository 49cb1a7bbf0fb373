import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { notFound } from 'next/navigation';
import { AdminForm } from '@/components/admin/admin-form';
import { Field } from '@/components/admin/field';
import { Card, Heading } from '@/components/admin/parts';
import { ADDRESS_LABELS, AUDIENCE_FIELD } from '@/components/admin/registration-fields';
import type { PageProps } from '@/lib/server/admin/page-query';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { registrationVersion } from '@/lib/store/admin/edit-lms';
import { findLms } from '@/lib/store/lti/registrations';

export const metadata: Metadata = { title: 'Edit a registration' };

export default async function EditLmsPage({
  params,
}: PageProps<{ lmsId: string }>): Promise<ReactNode> {
  const { lmsId } = await params;
  const lms = (await findLms(await requireAdmin(), lmsId)) ?? notFound();
  return (
    <>
      <Heading
        title={`Edit ${lms.name}`}
        aside={
          <a className="button" href={`/admin/lmses/${lmsId}`}>
            Cancel
          </a>
        }
      >
        Nothing is erased, and waiting grades are tried again.
      </Heading>
      <Card title="Registration">
        <p>
          Keep it pointing at the same LMS. Another LMS’s people could be mistaken for this one’s,
          so <a href="/admin/lmses/add">add that one</a> instead.
        </p>
        <AdminForm
          action="lmses/edit"
          hidden={{ lmsId, basedOn: registrationVersion(lms) }}
          submit="Save"
        >
          <Field label="Name" name="name" defaultValue={lms.name} />
          <Field label="Client id" name="clientId" defaultValue={lms.clientId} />
          {ADDRESS_LABELS.map(([name, label]) => (
            <Field key={name} label={label} name={name} type="url" defaultValue={lms[name]} />
          ))}
          <Field {...AUDIENCE_FIELD} defaultValue={lms.tokenAudience ?? ''} />
          <Field
            label="Hosts that may be private (optional)"
            name="trustedHosts"
            required={false}
            defaultValue={lms.trustedHosts.join(', ')}
            hint="With commas between them. The host of an address that you change is added."
          />
        </AdminForm>
      </Card>
    </>
  );
}
