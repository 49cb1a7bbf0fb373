import { Hono } from 'hono';
import { z } from 'zod';
import { settings } from '@/lib/base/settings';
import { diagnose } from '@/lib/lti/diagnosis/diagnose';
import { editSchema, invitationSchema, registrationSchema } from '@/lib/lti/registration-input';
import { lmsIdentifier } from '@/lib/lti/text';
import { editLms } from '@/lib/store/admin/edit-lms';
import {
  cancelInvitations,
  decideDeployment,
  getLms,
  invite,
  registerLms,
  resendFailedGrades,
  switchLms,
} from '@/lib/store/admin/lmses';
import { INVITATION_DAYS } from '@/lib/store/lti/invitations';
import { type AdminEnv, basedOn, readForm } from './forms';

const lmsId = z.guid();
const deployment = { lmsId, deploymentId: z.string().trim().pipe(lmsIdentifier), basedOn };

export const lmsRoutes = new Hono<AdminEnv>()
  .post('/lmses/add', async (context) => {
    const registration = await readForm(context, registrationSchema.shape);
    const id = await registerLms(context.var.admin, registration);
    return context.json({ go: `/admin/lmses/${id}` });
  })
  .post('/lmses/edit', async (context) => {
    const form = await readForm(context, { ...editSchema.shape, lmsId, basedOn });
    const edit = await editLms(context.var.admin, form.lmsId, form, form.basedOn);
    return context.json({
      go: `/admin/lmses/${form.lmsId}${edit ? `?changed=${edit.entry}` : ''}`,
    });
  })
  .post('/lmses/test', async (context) => {
    const lms = await getLms(context.var.admin, (await readForm(context, { lmsId })).lmsId);
    return context.json({ findings: await diagnose(lms) });
  })
  .post('/lmses/switch', async (context) => {
    const form = await readForm(context, { lmsId, enabled: z.stringbool() });
    await switchLms(context.var.admin, form.lmsId, form.enabled);
    return context.json({});
  })
  .post('/deployments/approve', async (context) => {
    await decideDeployment(context.var.admin, await readForm(context, deployment), true);
    return context.json({});
  })
  .post('/deployments/remove', async (context) => {
    await decideDeployment(context.var.admin, await readForm(context, deployment), false);
    return context.json({});
  })
  .post('/invitations/add', async (context) => {
    const details = await readForm(context, invitationSchema.shape);
    return context.json({
      message: `Paste this link into the LMS within ${INVITATION_DAYS} days. It is shown only now.`,
      link: await invite(context.var.admin, settings().publicUrl, details),
    });
  })
  .post('/invitations/cancel', async (context) => {
    await cancelInvitations(context.var.admin, (await readForm(context, { basedOn })).basedOn);
    return context.json({});
  })
  .post('/grades/resend', async (context) => {
    const { activityId } = await readForm(context, { activityId: z.guid() });
    const entry = await resendFailedGrades(context.var.admin, activityId);
    return context.json({ go: `/admin/grades?resent=${entry}` });
  });
