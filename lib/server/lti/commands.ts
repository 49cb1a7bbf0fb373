import type { z } from 'zod';
import { OperatorError } from '@/lib/base/operator-error';
import { settings } from '@/lib/base/settings';
import { diagnose } from '@/lib/lti/diagnosis/diagnose';
import { toolUrls } from '@/lib/lti/install/tool-configuration';
import { editSchema, invitationSchema, registrationSchema } from '@/lib/lti/registration-input';
import { COMMAND_LINE } from '@/lib/store/admin/author';
import { describeDeployments } from '@/lib/store/admin/deployments';
import { editLms } from '@/lib/store/admin/edit-lms';
import * as admin from '@/lib/store/admin/lmses';
import { INVITATION_DAYS } from '@/lib/store/lti/invitations';
import { findLms, listLmses, type LmsWithDeployments } from '@/lib/store/lti/registrations';
import { withDatabase } from '../boot/with-database';

const asFlag = (field: unknown): string =>
  `--${String(field).replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

function parseOptions<T>(schema: z.ZodType<T>, options: unknown): T {
  const { data, error } = schema.safeParse(options);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => `${asFlag(path[0])} ${message}.`);
  throw new OperatorError(problems.join('\n'));
}

export async function add(options: unknown): Promise<void> {
  const registration = parseOptions(registrationSchema, options);
  await withDatabase(() => admin.registerLms(COMMAND_LINE, registration));
  const { login, launch, keys } = toolUrls(settings().publicUrl);
  console.log(`Added ${registration.name}. The LMS needs these addresses:
  Login              ${login}
  Target, redirect   ${launch}
  Public keys        ${keys}`);
}

export async function invite(options: unknown): Promise<void> {
  const invitation = parseOptions(invitationSchema, options);
  const link = await withDatabase(() =>
    admin.invite(COMMAND_LINE, settings().publicUrl, invitation),
  );
  console.error(`Give this to the LMS’s admin. It works once, within ${INVITATION_DAYS} days.`);
  console.log(link);
}

export function list(): Promise<void> {
  return withDatabase(async () => {
    const lmses = await listLmses(COMMAND_LINE);
    if (lmses.length === 0) console.log('No LMS is registered. Start with `lms invite`.');
    for (const lms of lmses) {
      console.log(`${lms.id}  ${lms.name}${lms.enabled ? '' : ' (disabled)'}`);
      console.log(`  issuer ${lms.issuer}, client id ${lms.clientId}`);
      console.log(
        `  authentication ${lms.authUrl}\n  token ${lms.tokenUrl}\n  keys ${lms.keysUrl}`,
      );
      if (lms.tokenAudience) console.log(`  token audience ${lms.tokenAudience}`);
      for (const deployment of await describeDeployments(COMMAND_LINE, lms)) {
        const { deploymentId, approved, description } = deployment;
        console.log(`  deployment ${deploymentId}${approved ? '' : ' (awaits approval)'}`);
        console.log(`    ${description}`);
      }
    }
  });
}

async function requireLms(lmsId: string): Promise<LmsWithDeployments> {
  const lms = await findLms(COMMAND_LINE, lmsId);
  if (!lms) throw new OperatorError('No LMS has that id. `lms list` starts each LMS with its id.');
  return lms;
}

export function approve(lmsId: string, given: string): Promise<void> {
  const schema = registrationSchema.pick({ deploymentId: true });
  const { deploymentId } = parseOptions(schema, { deploymentId: given });
  if (!deploymentId) throw new OperatorError('Give a deployment id, as `lms list` shows it.');
  return withDatabase(async () => {
    const { name } = await requireLms(lmsId);
    await admin.decideDeployment(COMMAND_LINE, { lmsId, deploymentId }, true);
    const all = await describeDeployments(COMMAND_LINE, await requireLms(lmsId));
    console.log(`Approved deployment ${deploymentId} of ${name}.`);
    console.log(all.find((one) => one.deploymentId === deploymentId)?.description);
  });
}

export function edit(lmsId: string, options: unknown): Promise<void> {
  const changes = parseOptions(editSchema, options);
  if (Object.keys(changes).length === 0) {
    throw new OperatorError('Say what to change. `lms edit --help` lists the options.');
  }
  return withDatabase(async () => {
    const edited = await editLms(COMMAND_LINE, (await requireLms(lmsId)).id, changes);
    console.log(edited?.summary ?? 'It is like that already. Nothing changed.');
  });
}

export async function test(lmsId: string): Promise<void> {
  const findings = await withDatabase(async () => diagnose(await requireLms(lmsId)));
  for (const { verdict, text } of findings) console.log(`${verdict}. ${text}`);
  if (findings.some(({ verdict }) => verdict === 'Fails')) process.exitCode = 1;
}
