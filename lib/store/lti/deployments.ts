import { z } from 'zod';
import { prisma } from '../database/client';
import { prepared, queryRows, sql } from '../database/sql';
import type { Lms } from './registrations';

const MOST_AWAITING_APPROVAL = 200;

const deploymentRow = z.object({ approved: z.boolean() });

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
  const find = sql`
    SELECT approved FROM deployments WHERE lms_id = ${lmsId}::uuid AND deployment_id = ${deploymentId}`;
  const [known] = await queryRows(deploymentRow, prepared('find-deployment', find));
  if (known) return known.approved;
  const waiting = await prisma().deployment.count({ where: { lmsId, approved: false } });
  if (waiting < MOST_AWAITING_APPROVAL) {
    const data = { lmsId, deploymentId, siteName, approved: false };
    await prisma().deployment.createMany({ data, skipDuplicates: true });
  }
  return false;
}
