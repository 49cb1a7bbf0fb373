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
> & { deploymentId?: string; schoolGuid?: string; siteName?: string; tokenAudience?: string };

export function hostsOf(addresses: string[]): string[] {
  const urls = addresses.filter((url) => URL.canParse(url));
  return [...new Set(urls.map((url) => new URL(url).hostname))];
}

export async function insertLms(
  transaction: Database,
  { deploymentId, schoolGuid, siteName, ...registration }: Registration,
  trust: Partial<Pick<Lms, 'trustedHosts' | 'awaitsFirstDeployment' | 'practice'>> = {},
): Promise<Lms> {
  const { issuer, authUrl, tokenUrl, keysUrl } = registration;
  // An admin who types an address vouches for its host.
  const trustedHosts = hostsOf([issuer, authUrl, tokenUrl, keysUrl]);
  const [lms] = await transaction.lms.createManyAndReturn({
    data: { ...registration, trustedHosts, ...trust },
    skipDuplicates: true,
  });
  if (!lms) {
    const message = 'An LMS with this issuer and client id is already registered. Nothing changed.';
    throw new Refusal(409, 'lms-exists', message);
  }
  if (deploymentId) {
    const data = { lmsId: lms.id, deploymentId, schoolGuid, siteName, approved: true };
    await transaction.deployment.create({ data });
  }
  return lms;
}

export function listLmses(_author: Author): Promise<LmsWithDeployments[]> {
  return prisma().lms.findMany({
    include: { deployments: { orderBy: { createdAt: 'asc' } } },
    orderBy: { createdAt: 'asc' },
  });
}

export async function findLms(
  author: Author,
  lmsId: string,
): Promise<LmsWithDeployments | undefined> {
  return (await listLmses(author)).find(({ id }) => id === lmsId);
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
