import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { notFound } from 'next/navigation';
import { AdminForm } from '@/components/admin/admin-form';
import { Field } from '@/components/admin/field';
import { Moment } from '@/components/admin/moment';
import { Card, Details, Heading } from '@/components/admin/parts';
import { PrivacyCards } from '@/components/admin/privacy-cards';
import { type PageProps, readQuery } from '@/lib/server/admin/page-query';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { findLms } from '@/lib/store/lti/registrations';
import { describeHoldings, holdingsOf } from '@/lib/store/privacy/subject';
import { DoneNotice } from '../../done-notice';
import { DeploymentList, LmsStatus } from '../../lms-parts';

export const metadata: Metadata = { title: 'LMS' };

export default async function LmsPage(props: PageProps<{ lmsId: string }>): Promise<ReactNode> {
  const admin = await requireAdmin();
  const { lmsId } = await props.params;
  const lms = (await findLms(admin, lmsId)) ?? notFound();
  const subject = { kind: 'lms', id: lmsId } as const;
  const holdings = describeHoldings(await holdingsOf(admin, subject));
  return (
    <>
      <Heading title={lms.name} aside={<LmsStatus lms={lms} />}>
        Added <Moment at={lms.createdAt} />. Holds {holdings}.
      </Heading>
      <DoneNotice entry={(await readQuery(props)).changed} verb="Changed" />
      <div className="columns admin-columns">
        <Card title="Deployments">
          <p>
            Each is one installation in the LMS, such as a school’s.{' '}
            {lms.awaitsFirstDeployment
              ? 'Your registration link also approves its school’s first to launch.'
              : 'A new one is refused, and waits here for your approval.'}
          </p>
          {lms.deployments.length > 0 && <DeploymentList lms={lms} />}
          <details>
            <summary>Approve one in advance</summary>
            <AdminForm
              action="deployments/approve"
              hidden={{ lmsId }}
              submit="Add deployment"
              look="plain"
            >
              <Field label="Deployment id" name="deploymentId" />
            </AdminForm>
          </details>
        </Card>
        <div className="stack">
          <Card title="Connection">
            <p>Tries the LMS’s keys and asks it for a token. Only a launch can try the rest.</p>
            <AdminForm action="lmses/test" hidden={{ lmsId }} submit="Test" look="plain" />
          </Card>
          <Card title="Access">
            <p>
              {lms.enabled
                ? 'Disabling refuses its launches and holds its grades back. Nothing is erased.'
                : 'Its launches are refused and its grades held back. Nothing has been erased.'}
            </p>
            <AdminForm
              action="lmses/switch"
              hidden={{ lmsId, enabled: !lms.enabled }}
              submit={lms.enabled ? 'Disable' : 'Enable'}
              look={lms.enabled ? 'plain' : 'primary'}
              confirm={lms.enabled ? `Shut out every teacher and pupil of ${lms.name}?` : undefined}
            />
          </Card>
        </div>
      </div>
      <Card title="Registration">
        <Details
          of={{
            Issuer: lms.issuer,
            'Client id': lms.clientId,
            'Authentication address': lms.authUrl,
            'Token address': lms.tokenUrl,
            'Keys address': lms.keysUrl,
            ...(lms.tokenAudience && { 'Token audience': lms.tokenAudience }),
            'Hosts that may be private': lms.trustedHosts.join(', ') || 'None',
          }}
        />
        <div>
          <a className="button" href={`/admin/lmses/${lmsId}/edit`}>
            Edit
          </a>
        </div>
      </Card>
      <PrivacyCards subject={subject}>
        <p>
          Removes the registration with {holdings}. Links in the LMS stop working for good, even if
          you add it again.
        </p>
        {lms.practice && <p>The practice LMS is registered afresh when the server next starts.</p>}
      </PrivacyCards>
    </>
  );
}
