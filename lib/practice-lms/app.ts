import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { ZodError } from 'zod';
import type { Lms } from './model';
import { actionRoutes, type FillCourse } from './pages/actions';
import { dateRoutes } from './pages/dates';
import { groupRoutes } from './pages/groups';
import { forwardingPage, problemPage } from './pages/layout';
import { pageRoutes } from './pages/routes';
import { publicKeys } from './protocol/keys';
import { authorize } from './protocol/launch';
import { registrationRoutes } from './protocol/registration';
import {
  createColumn,
  listColumns,
  listResults,
  showColumn,
  updateColumn,
} from './services/columns';
import { listRoster } from './services/roster';
import { postScore } from './services/scores';
import { issueToken } from './services/tokens';

const MAX_BODY_BYTES = 100_000;
const COLUMNS = '/services/:courseId/lineitems';

function protocolRoutes(lms: Lms): Hono {
  const answerLogin = async (context: Context, query: string): Promise<Response> =>
    context.html(forwardingPage(lms, await authorize(lms, new URLSearchParams(query))));
  return new Hono()
    .get('/auth', (context) => answerLogin(context, new URL(context.req.url).search))
    .post('/auth', async (context) => answerLogin(context, await context.req.text()))
    .get('/keys', (context) => context.json(publicKeys(lms)))
    .post('/token', (context) => issueToken(lms, context))
    .get(COLUMNS, (context) => listColumns(lms, context))
    .post(COLUMNS, (context) => createColumn(lms, context))
    .get(`${COLUMNS}/:columnId`, (context) => showColumn(lms, context))
    .put(`${COLUMNS}/:columnId`, (context) => updateColumn(lms, context))
    .get(`${COLUMNS}/:columnId/results`, (context) => listResults(lms, context))
    .post(`${COLUMNS}/:columnId/scores`, (context) => postScore(lms, context))
    .get('/services/:courseId/memberships', (context) => listRoster(lms, context))
    .route('/', registrationRoutes(lms));
}

/** Back must show a course as it is, not as it was. */
const neverStored: MiddlewareHandler = (context, next) => {
  if (context.req.header('sec-fetch-dest') === 'document')
    context.header('cache-control', 'no-store');
  return next();
};

function describe(error: Error): string {
  if (!(error instanceof ZodError)) return error.message;
  return error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('\n');
}

/** `fillCourse` needs the tool's database, so only the LMS that runs inside the tool offers it. */
export function lmsApp(lms: Lms, fillCourse?: FillCourse): Hono {
  const headers = secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      imgSrc: ['data:'],
      frameSrc: ['http:', 'https:'],
      frameAncestors: ["'self'"],
    },
    // A tool opened in a new window reaches Platform Storage through its opener.
    crossOriginOpenerPolicy: false,
    referrerPolicy: 'strict-origin-when-cross-origin',
    strictTransportSecurity: false,
  });
  return new Hono({ strict: false })
    .basePath(new URL(lms.url).pathname)
    .use(headers, neverStored, bodyLimit({ maxSize: MAX_BODY_BYTES }))
    .route('/', protocolRoutes(lms))
    .route('/', pageRoutes(lms, fillCourse !== undefined))
    .route('/', dateRoutes(lms))
    .route('/', groupRoutes(lms))
    .route('/', actionRoutes(lms, fillCourse))
    .notFound((context) => context.html(problemPage(lms, 'There is no such page.'), 404))
    .onError((error, context) => {
      if (error instanceof HTTPException && error.res) return error.getResponse();
      const status = error instanceof HTTPException ? error.status : 400;
      return context.html(problemPage(lms, describe(error)), status);
    });
}
