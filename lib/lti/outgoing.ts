import { AsyncLocalStorage } from 'node:async_hooks';
import { lookup } from 'node:dns';
import { Agent as HttpAgent } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import type { LookupFunction } from 'node:net';
import got, { type CancelableRequest, type NormalizedOptions, type Response } from 'got';
import { type Allowlist, isPublicAddress, privateHostReason, reasonToBlock } from './addresses';

export const REQUEST_TIMEOUT_MS = 10_000;
const MAX_REPLY_BYTES = 8 * 1024 * 1024;
/** No operation on an LMS outlasts this, which lets a lock on a grade expire safely. */
export const OPERATION_TIMEOUT_MS = 30_000;

const BLOCKED = 'ADDRESS_BLOCKED';
const operation = new AsyncLocalStorage<Allowlist & { endsAt: number }>();

const blocked = (reason: string): Error => Object.assign(new Error(reason), { code: BLOCKED });

export function wasBlocked(error: unknown): boolean {
  return error instanceof got.RequestError && error.code === BLOCKED;
}

// The check is on the addresses that the socket will use, so a name cannot change in between.
export const lookUpPublic: LookupFunction = (hostname, options, done) => {
  lookup(hostname, options, (error, found, family) => {
    if (error) return done(error, '');
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
    const refusal = addresses.every(isPublicAddress) ? null : blocked(privateHostReason(hostname));
    done(refusal, found, family);
  });
};

// Idle sockets are dropped before the usual five seconds after which a server drops them.
const reuse = { keepAlive: true, timeout: 4000 };
const trustedAgents = { http: new HttpAgent(reuse), https: new HttpsAgent(reuse) };
const publicAgents = { https: new HttpsAgent({ ...reuse, lookup: lookUpPublic }) };

function guard(options: NormalizedOptions): void {
  const allowlist = operation.getStore();
  if (!allowlist) throw new Error('A request to an LMS must be made inside withAllowlist().');
  const carriesToken = options.method !== 'GET' || 'authorization' in options.headers;
  const reason = reasonToBlock(options.url, carriesToken, allowlist);
  if (reason) throw blocked(reason);
  const timeLeft = allowlist.endsAt - Date.now();
  if (timeLeft <= 0) throw new Error('the LMS took too long');
  options.timeout = { request: Math.min(REQUEST_TIMEOUT_MS, timeLeft) };
  options.agent = allowlist.trustedHosts.includes(options.url.hostname)
    ? trustedAgents
    : publicAgents;
}

function capSize({ request }: Response): void {
  request.on('downloadProgress', ({ transferred }) => {
    if (transferred > MAX_REPLY_BYTES) request.destroy(new Error('the reply was too large'));
  });
}

/** No LTI service answers with a page. A proxy, a firewall or a maintenance notice does. */
export const isWebPage = (body: string): boolean => /^\s*<(!doctype|html)/i.test(body);

/** Or a notice that came with status 200 would count as a grade accepted. */
function refusePage(response: Response): Response {
  if (response.statusCode < 300 && isWebPage(response.rawBody.toString())) {
    throw new Error('the reply was a web page');
  }
  return response;
}

/** The only HTTP client that talks to an LMS. */
export const lmsClient = got.extend({
  headers: { 'user-agent': 'FactArcade (LTI 1.3 tool)' },
  retry: 0,
  // With `followRedirect: false` instead, got would call a redirected score a success.
  maxRedirects: 0,
  decompress: false,
  hooks: { beforeRequest: [guard], afterResponse: [refusePage] },
  handlers: [
    (options, next) => {
      const result = next(options);
      void (result as CancelableRequest).on('response', capSize);
      return result;
    },
  ],
});

export function withAllowlist<T>(allowlist: Allowlist, work: () => Promise<T>): Promise<T> {
  return operation.run({ ...allowlist, endsAt: Date.now() + OPERATION_TIMEOUT_MS }, work);
}
