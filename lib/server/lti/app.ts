import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { html } from 'hono/html';
import { log } from '@/lib/base/log';
import { FAILURE_CODES, type FailureCode, LaunchFailure } from '@/lib/lti/failure-codes';
import { recordFailure } from '@/lib/store/lti/failures';
import { installRoutes } from './install-routes';
import { launchRoute } from './launch-route';
import { loginRoute } from './login-route';
import { sendPage, wordsFor } from './page';
import type { LtiContext, LtiEnv } from './request';
import { sessionRoutes } from './session-routes';

const MAX_BODY_BYTES = 256 * 1024;

function showFailure(context: LtiContext, code: FailureCode): Promise<Response> {
  const { status, advice } = FAILURE_CODES[code];
  const t = wordsFor(context);
  const more = html`<p>${t('failure.code')} <code>${code}</code></p>`;
  const notice = { title: t('failure.title'), text: t(`failure.${advice}`), more };
  return sendPage(context, notice, { status });
}

async function sendFailure(error: Error, context: LtiContext): Promise<Response> {
  const failure = error instanceof LaunchFailure ? error : new LaunchFailure('server-fault');
  const { code, lmsId, detail } = failure;
  if (failure === error) log.info({ code, lmsId }, 'A launch was refused');
  else log.error({ err: error }, 'A launch failed');
  // The pupil should read the page even when the database is what failed.
  await recordFailure(code, lmsId, detail).catch((err: unknown) =>
    log.error({ err }, 'A failed launch went unrecorded'),
  );
  return showFailure(context, code);
}

export const ltiApp = new Hono<LtiEnv>()
  .basePath('/lti')
  .use(
    (context, next) => {
      context.header('cache-control', 'no-store');
      return next();
    },
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError(context) {
        // The rest of the body goes unread, so this connection can carry nothing more.
        context.header('connection', 'close');
        throw new LaunchFailure('too-large');
      },
    }),
  )
  .on(['GET', 'POST'], '/login', loginRoute)
  .post('/launch', launchRoute)
  // Moodle fetches this whenever an activity is saved, and a browser after Back. No launch has failed.
  .get('/launch', (context) => showFailure(context, 'bad-request'))
  .route('/', sessionRoutes)
  .route('/', installRoutes)
  .onError(sendFailure);
