import { lmsApp } from '@/lib/practice-lms/app';
import type { Lms } from '@/lib/practice-lms/model';

const SERVICE_PATHS = {
  keys: /\/keys$/,
  token: /\/token$/,
  score: /\/scores$/,
  results: /\/results$/,
  columns: /\/lineitems/,
  roster: /\/memberships$/,
  registration: /\/\.well-known\/|\/registrations$/,
};

export type Service = keyof typeof SERVICE_PATHS;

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

/** The LMS's app, with its interference in front of each service. */
export function serveLms(
  lms: Lms & { interference: Interference },
): (request: Request) => Promise<Response> {
  const app = lmsApp(lms);
  return async (request) => {
    const { pathname } = new URL(request.url);
    const [service] = Object.entries(SERVICE_PATHS).find(([, path]) => path.test(pathname)) ?? [];
    if (!service) return app.fetch(request);
    const call = { service: service as Service, request: request.clone() };
    const fault = await lms.interference.fault?.(call);
    if (fault === 'lost-reply') await app.fetch(request);
    const failure = typeof fault === 'string' ? FAILURES[fault]() : fault;
    const response = failure ?? (await app.fetch(request));
    await lms.interference.answered?.(call, response.status);
    return response;
  };
}
