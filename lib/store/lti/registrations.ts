import { z } from 'zod';
import { Refusal } from '@/lib/base/refusal';
import type { Author } from '../admin/author';
import { type Database, prisma } from '../database/client';
import { prepared, queryRows, sql } from '../database/sql';
import { inTransaction } from '../database/transaction';
import type { Deployment, Lms as LmsRow } from '../generated/client';

export type { Deployment };
export type Lms = Omit<LmsRow, 'createdAt'>;
export type LmsWithDeployments = LmsRow & { deployments: Deployment[] };

export type Registration = Pick<
  Lms,
  'name' | 'issuer' | 'clientId' | 'authUrl' | 'tokenUrl' | 'keysUrl'
> & { deploymentId?: string; tokenAudience?: string };

/** An admin who types an address vouches for its host. */
function hostsOf({ issuer, authUrl, tokenUrl, keysUrl }: Registration): string[] {
  const urls = [issuer, authUrl, tokenUrl, keysUrl].filter((url) => URL.canParse(url));
  return [...new Set(urls.map((url) => new URL(url).hostname))];
}

export async function insertLms(
  transaction: Database,
  { deploymentId, ...registration }: Registration,
  trust: Partial<Pick<Lms, 'trustedHosts' | 'awaitsFirstDeployment' | 'practice'>> = {},
): Promise<Lms> {
  const [lms] = await transaction.lms.createManyAndReturn({
    data: { ...registration, trustedHosts: hostsOf(registration), ...trust },
    skipDuplicates: true,
  });
  if (!lms) {
    const message = 'An LMS with this issuer and client id is already registered. Nothing changed.';
    throw new Refusal(409, 'lms-exists', message);
  }
  if (deploymentId) {
    await transaction.deployment.create({ data: { lmsId: lms.id, deploymentId, approved: true } });
  }
  return lms;
}

export function listLmses(_author: Author): Promise<LmsWithDeployments[]> {
  return prisma().lms.findMany({
    include: { deployments: { orderBy: { createdAt: 'asc' } } },
    orderBy: { createdAt: 'asc' },
  });
}

/** On the first start only. `movePracticeLms` keeps its addresses true after that. */
export async function savePracticeRegistration(registration: Registration): Promise<void> {
  const { clientId } = registration;
  if (await prisma().lms.count({ where: { practice: true, clientId } })) return;
  await inTransaction((transaction) => insertLms(transaction, registration, { practice: true }));
}

/** For the hand-written queries of each launch and each grade. */
export const SELECT_LMSES = sql`
  SELECT id, name, issuer, client_id AS "clientId", auth_url AS "authUrl", token_url AS "tokenUrl",
    keys_url AS "keysUrl", token_audience AS "tokenAudience", trusted_hosts AS "trustedHosts",
    enabled, practice, awaits_first_deployment AS "awaitsFirstDeployment"
  FROM lmses`;

export const lmsRow: z.ZodType<Lms> = z.object({
  id: z.string(),
  name: z.string(),
  issuer: z.string(),
  clientId: z.string(),
  authUrl: z.string(),
  tokenUrl: z.string(),
  keysUrl: z.string(),
  tokenAudience: z.string().nullable(),
  trustedHosts: z.array(z.string()),
  enabled: z.boolean(),
  practice: z.boolean(),
  awaitsFirstDeployment: z.boolean(),
});

/** With no client ids, finds every registration of the issuer. */
export async function findLmses(issuer: string, clientIds?: string[]): Promise<Lms[]> {
  const find = sql`${SELECT_LMSES} WHERE issuer = ${issuer}
    AND coalesce(client_id = ANY (${clientIds ?? null}::text[]), true)`;
  return queryRows(lmsRow, prepared('find-lmses', find));
}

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
