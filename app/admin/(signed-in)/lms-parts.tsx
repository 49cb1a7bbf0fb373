import type { ReactNode } from 'react';
import { AdminForm } from '@/components/admin/admin-form';
import { Moment } from '@/components/admin/moment';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { type DescribedDeployment, describeDeployments } from '@/lib/store/admin/deployments';
import { deploymentVersion } from '@/lib/store/admin/lmses';
import type { LmsWithDeployments } from '@/lib/store/lti/registrations';

export function LmsStatus({ lms }: { lms: LmsWithDeployments }): ReactNode {
  if (!lms.enabled) return <span className="badge bad">Disabled</span>;
  if (lms.deployments.some(({ approved }) => !approved)) {
    return <span className="badge warn">Approval wanted</span>;
  }
  if (lms.deployments.length === 0) return <span className="badge">No launch yet</span>;
  return <span className="badge good">Enabled</span>;
}

function DeploymentItem({ deployment }: { deployment: DescribedDeployment }): ReactNode {
  const { lmsId, deploymentId, approved, description, createdAt } = deployment;
  const hidden = { lmsId, deploymentId, basedOn: deploymentVersion(deployment) };
  const verb = approved ? 'Remove' : 'Dismiss';
  return (
    <li className="row spread">
      <div className="admin-grow">
        <div>
          Deployment <code>{deploymentId}</code>{' '}
          <span className={`badge ${approved ? 'good' : 'warn'}`}>
            {approved ? 'Approved' : 'Waiting'}
          </span>
        </div>
        <p className="hint">
          {description} Since <Moment at={createdAt} />.
        </p>
      </div>
      <div className="row">
        {!approved && (
          <AdminForm
            action="deployments/approve"
            hidden={hidden}
            submit="Approve"
            label={`Approve ${deploymentId}`}
            look="primary small"
          />
        )}
        <AdminForm
          action="deployments/remove"
          hidden={hidden}
          submit={verb}
          label={`${verb} ${deploymentId}`}
          look="small"
          confirm={approved ? 'Refuse launches from this deployment? Its records stay.' : undefined}
          confirmOverruling={
            approved ? undefined : 'A colleague has approved this deployment. Refuse its launches?'
          }
        />
      </div>
    </li>
  );
}

export async function DeploymentList({
  lms,
  onlyWaiting,
}: {
  lms: LmsWithDeployments;
  onlyWaiting?: boolean;
}): Promise<ReactNode> {
  const all = await describeDeployments(await requireAdmin(), lms);
  const deployments = all.filter(({ approved }) => !(onlyWaiting && approved));
  return (
    <ul className="plain-list admin-list">
      {deployments.map((deployment) => (
        <DeploymentItem key={deployment.deploymentId} deployment={deployment} />
      ))}
    </ul>
  );
}
