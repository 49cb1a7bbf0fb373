import { Hono } from 'hono';
import { z } from 'zod';
import { putOnRung } from '@/lib/store/daily/places';
import { type LaunchEnv, requireLaunch, teachersOnly } from './auth';
import { json, limitBody } from './body';

const MOST_PUPILS = 10_000;

// The page sends the pupils whom it showed, so nobody moves who has joined a group since.
const moveSchema = z.object({
  enrolmentIds: z.array(z.guid()).min(1).max(MOST_PUPILS),
  rungId: z.string().max(100),
});

export const ladderApi = new Hono<LaunchEnv>()
  .use(requireLaunch, teachersOnly, limitBody(MOST_PUPILS * 40))
  .post('/:activityId', json(moveSchema), async (context) => {
    const { enrolmentIds, rungId } = context.req.valid('json');
    await putOnRung(context.var.launch, context.req.param('activityId'), enrolmentIds, rungId);
    return context.json({});
  });
