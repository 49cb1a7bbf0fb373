import { randomUUID } from 'node:crypto';
import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { FIRST_SCHOOL } from '../installs';
import { endpoints, FIRST_DEPLOYMENT } from '../lms';
import type { Lms } from '../model';
import { bearerToken } from '../services/access';
import { ALL_SCOPES, PLATFORM_CONFIGURATION, TOOL_CONFIGURATION } from './vocabulary';

const CANVAS = 'https://canvas.instructure.com/lti';
const PRIVACY_LEVEL = `${CANVAS}/privacy_level` as const;
const address = z.url({ protocol: /^https?$/ });
const customFields = z.record(z.string(), z.string()).default({});
const messageSchema = z.looseObject({
  type: z.string(),
  placements: z.array(z.string()).optional(),
  custom_parameters: customFields,
});

const requestSchema = z.looseObject({
  application_type: z.literal('web'),
  grant_types: z.array(z.enum(['client_credentials', 'implicit'])).length(2),
  response_types: z.tuple([z.literal('id_token')]),
  token_endpoint_auth_method: z.literal('private_key_jwt'),
  client_name: z.string(),
  initiate_login_uri: address,
  redirect_uris: z.array(address).min(1),
  jwks_uri: address,
  scope: z.string(),
  [TOOL_CONFIGURATION]: z.looseObject({
    domain: z.string(),
    target_link_uri: address,
    claims: z.array(z.string()),
    messages: z.array(messageSchema),
    custom_parameters: customFields,
    [PRIVACY_LEVEL]: z.enum(['anonymous', 'name_only', 'email_only', 'public']).optional(),
  }),
});

/** Where the admin's browser goes to register a tool by its invitation link. */
export function registrationUrl(lms: Lms, invitation: string): string {
  const token = randomUUID();
  lms.registrationTokens.set(token, true);
  const url = new URL(invitation);
  url.searchParams.set('openid_configuration', `${lms.url}/.well-known/openid-configuration`);
  url.searchParams.set('registration_token', token);
  return url.href;
}

function describePlatform(lms: Lms, context: Context): Response {
  if (lms.mode === 'canvas' && !lms.registrationTokens.get(bearerToken(context))) {
    return context.json({ errors: [{ message: 'The registration token is missing.' }] }, 401);
  }
  const { authUrl, tokenUrl, keysUrl } = endpoints(lms);
  return context.json({
    issuer: lms.issuer,
    authorization_endpoint: authUrl,
    token_endpoint: tokenUrl,
    jwks_uri: keysUrl,
    registration_endpoint: `${lms.url}/registrations`,
    token_endpoint_auth_methods_supported: ['private_key_jwt'],
    id_token_signing_alg_values_supported: ['RS256'],
    response_types_supported: ['id_token'],
    scopes_supported: [...ALL_SCOPES, 'openid'],
    claims_supported: ['sub', 'iss', 'name', 'given_name', 'family_name'],
    authorization_server: lms.tokenAudience,
    [PLATFORM_CONFIGURATION]: {
      ...(lms.mode === 'canvas' && {
        [`${CANVAS}/account_name`]: 'Practice LMS',
        [`${CANVAS}/account_lti_guid`]: FIRST_SCHOOL,
      }),
      product_family_code: lms.mode,
      version: 'practice',
      messages_supported: [{ type: 'LtiResourceLinkRequest' }, { type: 'LtiDeepLinkingRequest' }],
    },
  });
}

async function register(lms: Lms, context: Context): Promise<Response> {
  if (!lms.registrationTokens.delete(bearerToken(context))) {
    return context.json({ errors: [{ message: 'The registration token is not valid.' }] }, 401);
  }
  const { data: request, error } = requestSchema.safeParse(await context.req.json());
  if (error) return context.json({ errors: [{ message: z.prettifyError(error) }] }, 422);

  const configuration = request[TOOL_CONFIGURATION];
  const menu = configuration.messages.find(({ placements }) =>
    placements?.includes('course_navigation'),
  );
  const clientId = randomUUID();
  lms.school.tools.push({
    clientId,
    name: request.client_name,
    loginUrl: request.initiate_login_uri,
    launchUrl: configuration.target_link_uri,
    redirectUris: request.redirect_uris,
    keysUrl: request.jwks_uri,
    custom: configuration.custom_parameters,
    menuCustom: menu?.custom_parameters ?? {},
    sharesNames:
      lms.mode === 'canvas'
        ? ['name_only', 'public'].includes(configuration[PRIVACY_LEVEL] ?? 'anonymous')
        : configuration.claims.includes('name'),
    scopes: request.scope.split(' '),
    enabled: true,
  });
  const deployment = { deployment_id: FIRST_DEPLOYMENT };
  const isMoodle = lms.mode === 'moodle';
  return context.json({
    ...request,
    client_id: clientId,
    ...(!isMoodle && lms.deploysAtRegistration && deployment),
    [TOOL_CONFIGURATION]: { ...configuration, ...(isMoodle && deployment) },
  });
}

export function registrationRoutes(lms: Lms): Hono {
  return new Hono()
    .get('/.well-known/openid-configuration', (context) => describePlatform(lms, context))
    .post('/registrations', (context) => register(lms, context));
}
