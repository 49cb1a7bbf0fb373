import { Hono, type MiddlewareHandler } from 'hono';
import { getCookie } from 'hono/cookie';
import { adminCookieName, adminOfCookie } from '@/lib/auth/admin-cookie';
import { Refusal } from '@/lib/base/refusal';
import { settings } from '@/lib/base/settings';
import { limitBody } from '../api/body';
import { accountRoutes, linkRoutes } from './account-routes';
import { type AdminEnv, isNavigation } from './forms';
import { lmsRoutes } from './lms-routes';
import { privacyRoutes } from './privacy-routes';

const LARGEST_FORM = 16_384;

// SameSite is not enough: the LMS and pupils' own pages often share the school's site with us.
const requireOwnPage: MiddlewareHandler = async (context, next) => {
  const isOwn =
    context.req.header('origin') === settings().publicUrl ||
    context.req.header('sec-fetch-site') === 'same-origin';
  if (!isOwn) throw new Refusal(403, 'other-site', 'Only the admin pages can send this request.');
  await next();
};

const requireSession: MiddlewareHandler<AdminEnv> = async (context, next) => {
  const admin = await adminOfCookie(getCookie(context, adminCookieName()));
  if (!admin && isNavigation(context)) return context.redirect('/admin/sign-in', 303);
  if (!admin)
    throw new Refusal(
      401,
      'signed-out',
      'Your session has ended. Reload the page to sign in again.',
    );
  context.set('admin', admin);
  await next();
};

/** All that the admin pages change. A route added after `requireSession` cannot forget it. */
export const adminApi = new Hono<AdminEnv>()
  .use(requireOwnPage, limitBody(LARGEST_FORM))
  .route('/', linkRoutes)
  .use(requireSession)
  .route('/', accountRoutes)
  .route('/', lmsRoutes)
  .route('/', privacyRoutes);
