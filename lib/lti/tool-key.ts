import {
  calculateJwkThumbprint,
  compactDecrypt,
  CompactEncrypt,
  exportJWK,
  exportPKCS8,
  generateKeyPair,
  type JWK,
} from 'jose';
import { deriveKey } from '@/lib/base/crypto';
import { findOrStoreToolKey } from '@/lib/store/lti/tool-key';

export interface ToolKey {
  publicJwk: JWK & { kid: string };
  privatePem: string;
}

let opened: ToolKey | undefined;

/** Makes the key on first use. Throws jose's JWEDecryptionFailed under another secret. */
export async function openToolKey(appSecret: string): Promise<ToolKey> {
  if (opened) return opened;
  const sealingKey = new Uint8Array(deriveKey(appSecret, 'tool key'));
  const stored = await findOrStoreToolKey(async () => {
    const { publicKey, privateKey } = await generateKeyPair('RS256', { extractable: true });
    const jwk = await exportJWK(publicKey);
    const kid = await calculateJwkThumbprint(jwk);
    return {
      publicJwk: { kty: jwk.kty, n: jwk.n, e: jwk.e, kid, alg: 'RS256', use: 'sig' },
      sealedPrivateKey: await new CompactEncrypt(Buffer.from(await exportPKCS8(privateKey)))
        .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
        .encrypt(sealingKey),
    };
  });
  const { plaintext } = await compactDecrypt(stored.sealedPrivateKey, sealingKey);
  opened = {
    publicJwk: stored.publicJwk as ToolKey['publicJwk'],
    privatePem: Buffer.from(plaintext).toString(),
  };
  return opened;
}
