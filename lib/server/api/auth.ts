import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { bearerOf, verifyBearer } from '@/lib/auth/bearer';
import type { VerifiedLaunch } from '@/lib/auth/launch-token';
import { Refusal } from '@/lib/base/refusal';
import { requireOpenVisit } from '@/lib/store/lti/visits';

export interface LaunchEnv {
  Bindings: HttpBindings;
  Variables: { launch: VerifiedLaunch };
}

// By person, since a whole school shares one address. The quickest player sends a few a second.
const requestsByPerson = new RateLimiterMemory({ points: 600, duration: 10 });

/** Sets `launch`, which store functions take as their actor. */
export const requireLaunch: MiddlewareHandler<LaunchEnv> = async (context, next) => {
  const launch = await verifyBearer(bearerOf(context.req));
  await requestsByPerson.consume(launch.personId).catch(() => {
    throw new Refusal(429, 'too-fast', 'Too many requests. Wait a few seconds.');
  });
  await requireOpenVisit(launch);
  context.set('launch', launch);
  await next();
};

export function launchedActivity(context: Context<LaunchEnv>): string {
  const { activityId } = context.var.launch;
  if (!activityId) throw new Refusal(403, 'no-activity', 'This launch is not for an activity.');
  return activityId;
}
