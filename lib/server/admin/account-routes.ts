import { Hono } from 'hono';
import { z } from 'zod';
import { changePassword, passwordLink, redeemLink, resetAdmin } from '@/lib/auth/accounts';
import { requireLogin } from '@/lib/auth/login';
import { addAdmin, removeAdmin } from '@/lib/store/accounts/admins';
import { LINK_HOURS, linkWorks, loginOfLink } from '@/lib/store/accounts/password-links';
import { type AdminEnv, readForm } from './forms';

const text = z.string();

/** For someone who holds a one-time link and has no session yet. */
export const linkRoutes = new Hono()
  .post('/link/read', async (context) => {
    const { token } = await readForm(context, { token: text });
    return context.json({ login: await loginOfLink(token) });
  })
  .post('/link/redeem', async (context) => {
    const form = await readForm(context, { token: text, login: text, password: text });
    await redeemLink(form.token, { ...form, login: requireLogin(form.login) });
    return context.json({});
  });

function linkFor(login: string, token: string): { message: string; link: string } {
  const message = `Send ${login} this link to choose a password. It lasts ${LINK_HOURS} hours.`;
  return { message, link: passwordLink(token) };
}

export const accountRoutes = new Hono<AdminEnv>()
  .post('/admins/add', async (context) => {
    const login = requireLogin((await readForm(context, { login: text })).login);
    return context.json(linkFor(login, await addAdmin(context.var.admin, login)));
  })
  .post('/admins/reset', async (context) => {
    const login = requireLogin((await readForm(context, { login: text })).login);
    return context.json(linkFor(login, await resetAdmin(context.var.admin, login)));
  })
  .post('/admins/remove', async (context) => {
    const login = requireLogin((await readForm(context, { login: text })).login);
    await removeAdmin(context.var.admin, login);
    return context.json({});
  })
  .post('/link/check', async (context) => {
    const { hash, searchParams } = new URL((await readForm(context, { link: z.url() })).link);
    const token = searchParams.get('invitation') ?? hash.slice(1);
    return context.json({ works: await linkWorks(context.var.admin, token) });
  })
  .post('/password', async (context) => {
    const { current, password } = await readForm(context, { current: text, password: text });
    await changePassword(context.var.admin, current, password);
    return context.json({
      message: 'Your password is changed, and your other sessions have ended.',
    });
  });
