import { createHash, hkdfSync, randomBytes } from 'node:crypto';

export function randomToken(): string {
  return randomBytes(32).toString('base64url');
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** Each purpose has a key of its own, so that what is made for one never passes for another. */
export function deriveKey(appSecret: string, purpose: string): ArrayBuffer {
  return hkdfSync('sha256', appSecret, '', purpose, 32);
}
