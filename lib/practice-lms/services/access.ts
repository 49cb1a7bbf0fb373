import { randomUUID } from 'node:crypto';
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { decodeJwt } from 'jose';
import { endpoints, TOKEN_LIFE_SECONDS } from '../lms';
import type { Course, Lms, Mode } from '../model';
import { verifyFromTool } from '../protocol/keys';
import { ALL_SCOPES } from '../protocol/vocabulary';
import { byId, toolOf, toolWithId } from '../school';

export function bearerToken(context: Context): string {
  return context.req.header('Authorization')?.replace(/^Bearer /, '') ?? '';
}

/** Ends a service call in the words of the LMS that is being imitated. */
export function refuse(mode: Mode, status: ContentfulStatusCode, message: string): never {
  const moodleBody = status === 401 || status === 404 ? { status, reason: message } : [];
  const body = mode === 'canvas' ? { errors: { type: 'refused', message } } : moodleBody;
  throw new HTTPException(status, { res: Response.json(body, { status }) });
}

/** The course that a service call names, if the caller's token has one of the scopes. */
export function permittedCourse(lms: Lms, context: Context, ...scopes: string[]): Course {
  const course = byId(lms.school.courses, context.req.param('courseId'));
  if (!course) refuse(lms.mode, 404, 'The course does not exist.');
  if (course.mode === 'canvas' && !context.req.header('User-Agent')) {
    refuse(course.mode, 403, 'A User-Agent header is required.');
  }
  const token = lms.accessTokens.get(bearerToken(context));
  const permitted =
    token?.clientId === course.clientId && scopes.some((scope) => token.scopes.includes(scope));
  if (!permitted || !toolOf(lms, course).enabled) refuse(course.mode, 401, 'Unauthorized');
  return course;
}

async function assertedClient(lms: Lms, assertion: string): Promise<string> {
  const tool = toolWithId(lms, decodeJwt(assertion).sub);
  if (!tool?.enabled) throw new Error('The client is unknown or switched off.');
  const { tokenUrl } = endpoints(lms);
  await verifyFromTool(tool, assertion, lms.mode === 'moodle' ? [tokenUrl, lms.issuer] : tokenUrl);
  return tool.clientId;
}

export async function issueToken(lms: Lms, context: Context): Promise<Response> {
  // Moodle labels this JSON as HTML.
  const type = lms.mode === 'moodle' ? 'text/html; charset=utf-8' : 'application/json';
  const reply = (body: object, status: 200 | 400): Response =>
    context.body(JSON.stringify(body), status, { 'Content-Type': type });

  const form = await context.req.parseBody();
  if (form.grant_type !== 'client_credentials') {
    return reply({ error: 'unsupported_grant_type' }, 400);
  }
  const clientId = await assertedClient(lms, String(form.client_assertion)).catch(() => null);
  if (!clientId) return reply({ error: 'invalid_client' }, 400);
  const scopes = ALL_SCOPES.filter((scope) => String(form.scope).split(' ').includes(scope));
  if (scopes.length === 0) return reply({ error: 'invalid_scope' }, 400);

  const token = randomUUID();
  lms.accessTokens.set(token, { clientId, scopes });
  const terms = { token_type: 'Bearer', expires_in: TOKEN_LIFE_SECONDS, scope: scopes.join(' ') };
  return reply({ access_token: token, ...terms }, 200);
}
