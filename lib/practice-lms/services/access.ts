import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Course, Lms, Mode } from '../model';
import { byId, toolOf } from '../school';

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
