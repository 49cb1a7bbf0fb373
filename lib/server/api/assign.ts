import { Hono } from 'hono';
import { z } from 'zod';
import { signAddressToken } from '@/lib/auth/launch-token';
import { Refusal } from '@/lib/base/refusal';
import { activityPlanSchema } from '@/lib/progress/activity-plan';
import { createActivity, updateActivity } from '@/lib/store/activities/activities';
import { placeActivity } from '../lti/destinations';
import { editorsOnly, type LaunchEnv, requireLaunch } from './auth';
import { basedOnQuery, json, limitBody, query } from './body';

const MAX_PLAN_BYTES = 16 * 1024;
const plan = json(activityPlanSchema);

export const assignApi = new Hono<LaunchEnv>()
  .use(requireLaunch, editorsOnly, limitBody(MAX_PLAN_BYTES))
  .post('/', query({ attempt: z.string().optional() }), plan, async (context) => {
    const [{ launch }, { attempt }] = [context.var, context.req.valid('query')];
    if (!launch.assignTo) {
      throw new Refusal(403, 'not-assigning', 'Add the activity from your course in the LMS.');
    }
    return context.json(
      await placeActivity(launch, launch.assignTo, context.req.valid('json'), attempt),
    );
  })
  .post('/trial', plan, async (context) => {
    const { launch } = context.var;
    const { id } = await createActivity(launch, context.req.valid('json'), { trial: true });
    const token = await signAddressToken({ ...launch, activityId: id, assignTo: undefined });
    return context.json({ token });
  })
  .post('/activities/:id', basedOnQuery, plan, async (context) => {
    const { req } = context;
    await updateActivity(
      context.var.launch,
      req.param('id'),
      req.valid('json'),
      req.valid('query').basedOn,
    );
    return context.json({});
  });
