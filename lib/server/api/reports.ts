import { Hono } from 'hono';
import { z } from 'zod';
import { FLUENCY_SECONDS, TIME_FACTORS } from '@/lib/progress/setting-choices';
import { resendGrade } from '@/lib/store/lti/grade-status';
import { readLiveClass } from '@/lib/store/reports/live';
import { saveClassSettings, savePupilSettings } from '@/lib/store/reports/settings';
import type { LaunchEnv } from './auth';
import { limitBody, readJson } from './body';

const smallBody = limitBody(2000);

const classSettingsSchema = z.strictObject({
  fluentWithinMs: z
    .int()
    .min(FLUENCY_SECONDS.min * 1000)
    .max(FLUENCY_SECONDS.max * 1000),
  timeFactor: z.literal(TIME_FACTORS),
  hideClock: z.boolean(),
  readAloud: z.boolean(),
  largeText: z.boolean(),
  noSteering: z.boolean(),
});
const pupilSettingsSchema = classSettingsSchema.partial();
const resendSchema = z.object({ activityId: z.guid(), enrolmentId: z.guid().optional() });

/** By bearer token and not by the teacher's cookie, which any site could make a browser send. */
export const reportsApi = new Hono<LaunchEnv>()
  .get('/live', async (context) => context.json(await readLiveClass(context.var.launch)))
  .post('/settings', smallBody, async (context) => {
    const settings = await readJson(context, classSettingsSchema);
    await saveClassSettings(context.var.launch, settings, context.req.query('basedOn'));
    return context.json({});
  })
  .post('/settings/:enrolmentId', smallBody, async (context) => {
    const settings = await readJson(context, pupilSettingsSchema);
    const { req } = context;
    await savePupilSettings(
      context.var.launch,
      req.param('enrolmentId'),
      settings,
      req.query('basedOn'),
    );
    return context.json({});
  })
  .post('/resend', smallBody, async (context) => {
    const { activityId, enrolmentId } = await readJson(context, resendSchema);
    await resendGrade(context.var.launch, activityId, enrolmentId);
    return context.json({});
  });
