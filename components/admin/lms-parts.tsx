import type { ReactNode } from 'react';
import type { Deployment, LmsWithDeployments } from '@/lib/store/lti/registrations';
import { AdminForm } from './admin-form';
import { Moment } from './moment';

export function LmsStatus({ lms }: { lms: LmsWithDeployments }): ReactNode {
  if (!lms.enabled) return <span className="badge bad">Disabled</span>;
  if (lms.deployments.some(({ approved }) => !approved)) {
    return <span className="badge warn">Approval wanted</span>;
  }
  if (lms.deployments.length === 0) return <span className="badge">No launch yet</span>;
  return <span className="badge good">Enabled</span>;
}

export function DeploymentItem({
  deployment,
  version,
}: {
  deployment: Deployment;
  version: string;
}): ReactNode {
  const { lmsId, deploymentId, approved, siteName, createdAt } = deployment;
  const hidden = { lmsId, deploymentId, basedOn: version };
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
