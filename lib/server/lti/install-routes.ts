import { Hono } from 'hono';
import { isRefusal } from '@/lib/base/refusal';
import { settings } from '@/lib/base/settings';
import { registerByInvitation } from '@/lib/lti/install/dynamic-registration';
import { canvasConfiguration } from '@/lib/lti/install/tool-configuration';
import { openToolKey } from '@/lib/lti/tool-key';
import { audit } from '@/lib/store/admin/audit';
import { sendPage } from './page';
import type { LtiContext, LtiEnv } from './request';

async function register(context: LtiContext): Promise<Response> {
  try {
    const lms = await registerByInvitation(context.req.query());
    await audit({ login: 'Registration link' }, `Added the LMS ${lms.name}.`);
    const notice = { title: 'Fact Arcade is registered', text: 'Now switch it on in your LMS.' };
    return await sendPage(context, notice, { step: { do: 'close-registration' }, locale: 'en' });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // A reload after success gets here too, so a dead link claims nothing about the registration.
    const isDead = error.code === 'invitation-unusable';
    const title = isDead ? 'This link cannot be used' : 'Fact Arcade was not registered';
    const notice = { title, text: error.message };
    return sendPage(context, notice, { status: error.status, locale: 'en' });
  }
}

export const installRoutes = new Hono<LtiEnv>()
  .get('/register', register)
  .get('/canvas.json', (context) => context.json(canvasConfiguration(settings().publicUrl)))
  .get('/keys', async (context) => {
    const { publicJwk } = await openToolKey(settings().appSecret);
    return context.json({ keys: [publicJwk] });
  });
