import { Hono } from 'hono';
import { readOwnProgress, readRoundGains } from '@/lib/store/progress/own-progress';
import type { LaunchEnv } from './auth';

/** A pupil's own progress. Nothing here takes another person's id. */
export const progressApi = new Hono<LaunchEnv>()
  .get('/', async (context) => context.json(await readOwnProgress(context.var.launch)))
  .get('/rounds/:roundId', async (context) =>
    context.json(await readRoundGains(context.var.launch, context.req.param('roundId'))),
  );
