import type { MiddlewareHandler } from 'hono';

export type Service = 'keys' | 'token' | 'score' | 'columns' | 'roster' | 'registration';

/** A request from a tool's server. */
interface Call {
  service: Service;
  request: Request;
}

export type Fault =
  | 'outage'
  /** Canvas throttles with 429 now, and did with 403. */
  | 'throttled'
  | 'throttled-403'
  /** The LMS does the work, but the tool never learns that it did. */
  | 'lost-reply'
  | Response;

/** How tests watch an LMS and make it misbehave. */
export interface Interference {
  /** Runs before the call is handled. Waiting here makes the LMS slow. */
  fault?: (call: Call) => Fault | undefined | Promise<Fault | undefined>;
  answered?: (call: Call, status: number) => Promise<void>;
}

function throttled(status: number): Response {
  const headers = { 'X-Request-Cost': '1', 'X-Rate-Limit-Remaining': '0' };
  return new Response(`${status} (Rate Limit Exceeded)`, { status, headers });
}

const FAILURES = {
  outage: () => new Response('<h1>Down for maintenance</h1>', { status: 503 }),
  throttled: () => throttled(429),
  'throttled-403': () => throttled(403),
  'lost-reply': () => new Response('<h1>Gateway time-out</h1>', { status: 504 }),
};

export function interfere(interference: Interference, service: Service): MiddlewareHandler {
  return async (context, next) => {
    const call = { service, request: context.req.raw.clone() };
    const fault = await interference.fault?.(call);
    if (fault === undefined || fault === 'lost-reply') await next();
    if (fault) context.res = typeof fault === 'string' ? FAILURES[fault]() : fault;
    await interference.answered?.(call, context.res.status);
  };
}
