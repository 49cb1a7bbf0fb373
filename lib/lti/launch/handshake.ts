import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

// A login stores nothing. Its nonce is a keyed hash of its state, so any instance can tell that we
// issued the pair; the browser keeps a second such hash, as proof that the login was its own.

export const LOGIN_SECONDS = 600;

export interface Login {
  state: string;
  expiresAt: Date;
  /** True when the login left the LMS's frame for a window of its own. */
  inNewWindow: boolean;
}

export function newState(inNewWindow: boolean): string {
  const expiresAt = Date.now() + LOGIN_SECONDS * 1000;
  return `${inNewWindow ? 'w' : 'f'}${expiresAt}-${randomBytes(16).toString('hex')}`;
}

/** Null for a state that is malformed or has expired. */
export function readState(state: string): Login | null {
  const expiresAt = Number(/^[wf](\d{13})-[0-9a-f]{32}$/.exec(state)?.[1]);
  if (!(expiresAt > Date.now())) return null;
  return { state, expiresAt: new Date(expiresAt), inNewWindow: state.startsWith('w') };
}

function keyedHash(appSecret: string, message: string): string {
  return createHmac('sha256', appSecret).update(message).digest('hex');
}

export function nonceFor(appSecret: string, lmsId: string, state: string): string {
  return keyedHash(appSecret, `nonce ${lmsId} ${state}`);
}

export function proofFor(appSecret: string, state: string): string {
  return keyedHash(appSecret, `proof ${state}`);
}

export function matches(given: unknown, expected: string): boolean {
  if (typeof given !== 'string' || Buffer.byteLength(given) !== expected.length) return false;
  return timingSafeEqual(Buffer.from(given), Buffer.from(expected));
}
