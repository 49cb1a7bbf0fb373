import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

// A login stores nothing. Its nonce is a keyed hash of its state, so any instance can tell that we
// issued the pair; the browser keeps a second such hash, as proof that the login was its own.

export const LOGIN_SECONDS = 600;

// A state's first letter says where its proof is kept: in a cookie where the login began, in the
// storage of a frame that keeps no cookie, or in a cookie of the window that the login moved to.
const KEEPERS = { cookie: 'f', storage: 's', window: 'w' };

export type ProofKeeper = keyof typeof KEEPERS;

export interface Login {
  state: string;
  expiresAt: Date;
  /** True when the login left the LMS's frame for a window of its own. */
  inNewWindow: boolean;
  /** True when only a page's script can fetch the proof. */
  isProofStored: boolean;
}

export function newState(keeper: ProofKeeper): string {
  const expiresAt = Date.now() + LOGIN_SECONDS * 1000;
  return `${KEEPERS[keeper]}${expiresAt}-${randomBytes(16).toString('hex')}`;
}

/** Null for a state that is malformed or has expired. */
export function readState(state: string): Login | null {
  const expiresAt = Number(/^[fsw](\d{13})-[0-9a-f]{32}$/.exec(state)?.[1]);
  if (!(expiresAt > Date.now())) return null;
  return {
    state,
    expiresAt: new Date(expiresAt),
    inNewWindow: state.startsWith(KEEPERS.window),
    isProofStored: state.startsWith(KEEPERS.storage),
  };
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
