import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { appPath } from '@/lib/store/app-path';
import { chooseLocale } from '../locale';

const files = { root: appPath('dist/player'), precompressed: true };

/** The player is the same for everyone: what a launch opens is in the token after the "#". */
export const playerFiles = new Hono()
  .get(
    '/assets/:file',
    (context, next) => {
      // Their names hold a hash of their contents.
      context.header('cache-control', 'public, max-age=31536000, immutable');
      return next();
    },
    serveStatic({ ...files, rewriteRequestPath: (path) => path.replace('/play', '') }),
  )
  .get(
    '/:page{[a-z-]+}',
    (context, next) => {
      context.header('cache-control', 'no-cache');
      return next();
    },
    serveStatic({
      ...files,
      rewriteRequestPath: (_path, { req }) =>
        `/${req.param('page')}.${chooseLocale(req.query('lang'))}.html`,
    }),
  );
