import { randomUUID } from 'node:crypto';
import type { Context } from 'hono';
import { decodeJwt, errors } from 'jose';
import { endpoints, TOKEN_LIFE_SECONDS } from '../lms';
import type { Lms, Mode, Tool } from '../model';
import { verifyFromTool } from '../protocol/keys';
import { ALL_SCOPES } from '../protocol/vocabulary';
import { toolWithId } from '../school';

type Fault = 'client' | 'audience' | 'keys' | 'scope';

const invalidRequest = (error_description: string): object => ({
  error: 'invalid_request',
  error_description,
});

/** A reply's status and body. Moodle fails with a page of its own when it cannot fetch the keys. */
const REFUSALS: Record<Mode, Record<Fault, [400 | 401 | 404, object | string]>> = {
  canvas: {
    client: [401, { error: 'invalid_client', error_description: 'unknown client' }],
    audience: [400, invalidRequest("the 'aud' is invalid")],
    keys: [400, invalidRequest('JWK Error: Invalid JSON')],
    scope: [400, { error: 'invalid_scope' }],
  },
  moodle: {
    client: [400, { error: 'invalid_client' }],
    audience: [400, { error: 'invalid_client' }],
    keys: [404, '<!DOCTYPE html><title>Error</title>'],
    scope: [400, { error: 'invalid_scope' }],
  },
};

async function assertedTool(lms: Lms, assertion: string): Promise<Tool | Fault> {
  const tool = toolWithId(lms, decodeJwt(assertion).sub);
  if (!tool?.enabled) return 'client';
  const { tokenUrl } = endpoints(lms);
  const audience = lms.tokenAudience ?? (lms.mode === 'moodle' ? [tokenUrl, lms.issuer] : tokenUrl);
  return verifyFromTool(tool, assertion, audience).then(
    () => tool,
    (error: unknown) => (error instanceof errors.JWTClaimValidationFailed ? 'audience' : 'keys'),
  );
}

export async function issueToken(lms: Lms, context: Context): Promise<Response> {
  // Moodle labels this JSON as HTML.
  const type = lms.mode === 'moodle' ? 'text/html; charset=utf-8' : 'application/json';
  const reply = (status: 200 | 400 | 401 | 404, body: object | string): Response =>
    context.body(typeof body === 'string' ? body : JSON.stringify(body), status, {
      'Content-Type': type,
    });

  const form = await context.req.parseBody();
  if (form.grant_type !== 'client_credentials') {
    return reply(400, { error: 'unsupported_grant_type' });
  }
  const tool = await assertedTool(lms, String(form.client_assertion)).catch((): Fault => 'client');
  if (typeof tool === 'string') return reply(...REFUSALS[lms.mode][tool]);
  const asked = String(form.scope).split(' ');
  const scopes = (tool.scopes ?? ALL_SCOPES).filter((scope) => asked.includes(scope));
  // Moodle drops what the tool may not have. Canvas refuses the whole request.
  const needed = lms.mode === 'moodle' ? 1 : asked.length;
  if (scopes.length < needed) return reply(...REFUSALS[lms.mode].scope);

  const token = randomUUID();
  lms.accessTokens.set(token, { clientId: tool.clientId, scopes });
  const terms = { token_type: 'Bearer', expires_in: TOKEN_LIFE_SECONDS, scope: scopes.join(' ') };
  return reply(200, { access_token: token, ...terms });
}
