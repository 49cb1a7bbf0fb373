import type { ReactNode } from 'react';
import { AdminForm } from '@/components/admin/admin-form';
import { Moment } from '@/components/admin/moment';
import { deploymentVersion } from '@/lib/store/admin/lmses';
import type { Deployment, LmsWithDeployments } from '@/lib/store/lti/registrations';

export function LmsStatus({ lms }: { lms: LmsWithDeployments }): ReactNode {
  if (!lms.enabled) return <span className="badge bad">Disabled</span>;
  if (lms.deployments.some(({ approved }) => !approved)) {
    return <span className="badge warn">Approval wanted</span>;
  }
  if (lms.deployments.length === 0) return <span className="badge">No launch yet</span>;
  return <span className="badge good">Enabled</span>;
}

function DeploymentItem({ deployment }: { deployment: Deployment }): ReactNode {
  const { lmsId, deploymentId, approved, siteName, createdAt } = deployment;
  const hidden = { lmsId, deploymentId, basedOn: deploymentVersion(deployment) };
  const verb = approved ? 'Remove' : 'Dismiss';
  return (
    <li className="row spread">
      <div>
        Deployment <code>{deploymentId}</code>{' '}
        <span className={`badge ${approved ? 'good' : 'warn'}`}>
          {approved ? 'Approved' : 'Waiting'}
        </span>
        <p className="hint">
          {siteName && `Calls itself “${siteName}”. `}Since <Moment at={createdAt} />.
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
        />
      </div>
    </li>
  );
}

export function DeploymentList({ deployments }: { deployments: Deployment[] }): ReactNode {
  return (
    <ul className="plain-list admin-list">
      {deployments.map((deployment) => (
        <DeploymentItem key={deployment.deploymentId} deployment={deployment} />
      ))}
    </ul>
  );
}
