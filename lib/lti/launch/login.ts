import { z } from 'zod';
import { settings } from '@/lib/base/settings';
import { findLmses, type Lms } from '@/lib/store/lti/registrations';
import { originOf, webUrl } from '../addresses';
import { LaunchFailure } from '../failure-codes';
import { toolUrls } from '../install/tool-configuration';
import { ltiAdvantageLogin } from '../ltijs';
import { isInService } from '../platform';
import { describeProblems, lmsIdentifier } from '../text';
import { newState, nonceFor, proofFor, type ProofKeeper } from './handshake';

const loginSchema = z.object({
  iss: lmsIdentifier,
  client_id: lmsIdentifier.optional(),
  login_hint: z.string('is missing').min(1, 'is missing'),
  target_link_uri: webUrl,
  lti_message_hint: z.string().optional(),
  lti_deployment_id: z.string().optional(),
  lti_storage_target: z.string().optional(),
});

type LoginRequest = z.infer<typeof loginSchema>;

export interface StartedLogin {
  request: LoginRequest;
  state: string;
  /** For the browser to keep until the launch. */
  proof: string;
  /** Where the browser goes next. */
  authUrl: string;
}

export async function requireLms(issuer: string, clientIds?: string[]): Promise<Lms> {
  const [lms, ...others] = await findLmses(issuer, clientIds);
  if (!lms || others.length > 0) {
    const detail = `issuer ${issuer}, client id ${clientIds?.join() ?? 'not sent'}`;
    throw new LaunchFailure('unknown-lms', null, detail);
  }
  if (!isInService(lms)) throw new LaunchFailure('lms-disabled', lms.id);
  return lms;
}

export async function startLogin(fields: unknown, keeper: ProofKeeper): Promise<StartedLogin> {
  const { data: request, error } = loginSchema.safeParse(fields);
  if (error) throw new LaunchFailure('bad-request', null, describeProblems(error));
  const { publicUrl, appSecret } = settings();
  const { iss, client_id: clientId, target_link_uri: target } = request;
  const lms = await requireLms(iss, clientId ? [clientId] : undefined);
  if (originOf(target) !== publicUrl) {
    throw new LaunchFailure('wrong-target', lms.id, originOf(target));
  }
  const state = newState(keeper);
  const query = await ltiAdvantageLogin(
    { ...request, target_link_uri: toolUrls(publicUrl).launch },
    { platformClientId: () => lms.clientId },
    state,
  );
  const authUrl = new URL(lms.authUrl);
  for (const [name, value] of Object.entries(query)) authUrl.searchParams.set(name, value);
  authUrl.searchParams.set('nonce', nonceFor(appSecret, lms.id, state));
  return { request, state, proof: proofFor(appSecret, state), authUrl: authUrl.href };
}
