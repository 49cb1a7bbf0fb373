import { pool, prisma } from '../database';
import { inPrismaTransaction } from '../transaction';
import type { Lms } from './registrations';

const MOST_AWAITING_APPROVAL = 200;

/** Once an admin has named a deployment, no other gets in by being the first to launch. */
export async function approveDeployment(lmsId: string, deploymentId: string): Promise<void> {
  await inPrismaTransaction(async (transaction) => {
    await transaction.lms.updateMany({
      where: { id: lmsId },
      data: { awaitsFirstDeployment: false },
    });
    await transaction.deployment.upsert({
      where: { lmsId_deploymentId: { lmsId, deploymentId } },
      create: { lmsId, deploymentId, approved: true },
      update: { approved: true },
    });
  });
}

/** Withdraws an approval or dismisses a request. The deployment's next launch asks again. */
export async function forgetDeployment(lmsId: string, deploymentId: string): Promise<void> {
  await prisma().deployment.deleteMany({ where: { lmsId, deploymentId } });
}

/** Says whether a signed launch's deployment may enter, and offers an unknown one for approval. */
export async function admitDeployment(
  lms: Lms,
  deploymentId: string,
  siteName: string | undefined,
): Promise<boolean> {
  const lmsId = lms.id;
  if (lms.awaitsFirstDeployment) {
    await prisma().$executeRaw`
      WITH first AS (
        UPDATE lmses SET awaits_first_deployment = false
        WHERE id = ${lmsId}::uuid AND awaits_first_deployment RETURNING id
      )
      INSERT INTO deployments (lms_id, deployment_id, approved, site_name)
      SELECT id, ${deploymentId}, true, ${siteName ?? null} FROM first
      ON CONFLICT DO NOTHING`;
  }
  const { rows } = await pool().query<{ approved: boolean }>({
    name: 'find-deployment',
    text: 'SELECT approved FROM deployments WHERE lms_id = $1 AND deployment_id = $2',
    values: [lmsId, deploymentId],
  });
  if (rows[0]) return rows[0].approved;
  const waiting = await prisma().deployment.count({ where: { lmsId, approved: false } });
  if (waiting < MOST_AWAITING_APPROVAL) {
    const data = { lmsId, deploymentId, siteName, approved: false };
    await prisma().deployment.createMany({ data, skipDuplicates: true });
  }
  return false;
}
