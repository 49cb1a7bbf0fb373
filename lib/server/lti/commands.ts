import type { z } from 'zod';
import { OperatorError } from '@/lib/base/operator-error';
import { settings } from '@/lib/base/settings';
import { toolUrls } from '@/lib/lti/install/tool-configuration';
import { invitationSchema, registrationSchema } from '@/lib/lti/registration-input';
import { COMMAND_LINE } from '@/lib/store/admin/author';
import * as admin from '@/lib/store/admin/lmses';
import { INVITATION_DAYS } from '@/lib/store/lti/invitations';
import { listLmses } from '@/lib/store/lti/registrations';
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

export async function list(): Promise<void> {
  const lmses = await withDatabase(() => listLmses(COMMAND_LINE));
  if (lmses.length === 0) console.log('No LMS is registered. Start with `lms invite`.');
  for (const { id, name, issuer, clientId, enabled, deployments } of lmses) {
    console.log(`${id}  ${name}${enabled ? '' : ' (disabled)'}`);
    console.log(`  issuer ${issuer}, client id ${clientId}`);
    for (const { deploymentId, approved } of deployments) {
      console.log(`  deployment ${deploymentId}${approved ? '' : ' (awaits approval)'}`);
    }
  }
}

export function approve(lmsId: string, deploymentId: string): Promise<void> {
  const given = parseOptions(registrationSchema.pick({ deploymentId: true }), { deploymentId });
  return withDatabase(async () => {
    const lms = (await listLmses(COMMAND_LINE)).find(({ id }) => id === lmsId);
    if (!lms || !given.deploymentId) {
      throw new OperatorError('Give an LMS’s id and a deployment id, as `lms list` shows them.');
    }
    await admin.decideDeployment(COMMAND_LINE, { lmsId, deploymentId: given.deploymentId }, true);
    console.log(`Approved deployment ${given.deploymentId} of ${lms.name}.`);
  });
}
