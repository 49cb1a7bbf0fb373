import { Hono } from 'hono';
import { signAddressToken } from '@/lib/auth/launch-token';
import { Refusal } from '@/lib/base/refusal';
import { activityPlanSchema } from '@/lib/progress/activity-plan';
import { createActivity, updateActivity } from '@/lib/store/activities/activities';
import { requireTeaching } from '@/lib/store/people/actor';
import { placeActivity } from '../lti/destinations';
import type { LaunchEnv } from './auth';
import { limitBody, readJson } from './body';

const MAX_PLAN_BYTES = 16 * 1024;

export const assignApi = new Hono<LaunchEnv>()
  .use(limitBody(MAX_PLAN_BYTES), async (context, next) => {
    // Before the body is read, so that a pupil learns nothing of what it should hold.
    await requireTeaching(context.var.launch);
    await next();
  })
  .post('/', async (context) => {
    const { launch } = context.var;
    if (!launch.assignTo) {
      throw new Refusal(403, 'not-assigning', 'Add the activity from your course in the LMS.');
    }
    const activity = await createActivity(launch, await readJson(context, activityPlanSchema));
    return context.json(await placeActivity(launch, launch.assignTo, activity));
  })
  .post('/trial', async (context) => {
    const { launch } = context.var;
    const plan = await readJson(context, activityPlanSchema);
    const { id } = await createActivity(launch, plan, { trial: true });
    const token = await signAddressToken({ ...launch, activityId: id, assignTo: undefined });
    return context.json({ token });
  })
  .post('/activities/:activityId', async (context) => {
    const plan = await readJson(context, activityPlanSchema);
    const { req } = context;
    await updateActivity(context.var.launch, req.param('activityId'), plan, req.query('basedOn'));
    return context.json({});
  });
