import { randomUUID } from 'node:crypto';
import {
  createRemoteJWKSet,
  exportJWK,
  generateKeyPair,
  jwtVerify,
  SignJWT,
  type JWK,
  type JWTPayload,
} from 'jose';
import type { Lms, Tool } from '../model';

const ALGORITHM = 'RS256';

/** Signs with a new key from now on. The one before it stays published, as in Canvas. */
export async function rotateKey(lms: Lms): Promise<void> {
  const { privateKey } = await generateKeyPair(ALGORITHM, { extractable: true });
  const key = { ...(await exportJWK(privateKey)), kid: randomUUID() };
  lms.school.keys = [key, ...lms.school.keys.slice(0, 1)];
}

export function publicKeys(lms: Lms): { keys: JWK[] } {
  return {
    keys: lms.school.keys.map(({ kty, n, e, kid }) => ({
      ...{ kty, n, e, kid },
      alg: ALGORITHM,
      use: 'sig',
    })),
  };
}

export function sign(lms: Lms, claims: JWTPayload, header: object = {}): Promise<string> {
  const [key = {}] = lms.school.keys;
  return new SignJWT(claims)
    .setProtectedHeader({ typ: 'JWT', alg: ALGORITHM, kid: key.kid, ...header })
    .sign(key);
}

/** Fetches the tool's keys each time, so that a tool which cannot serve them is found out. */
export async function verifyFromTool(
  tool: Tool,
  jwt: string,
  audience: string | string[],
): Promise<JWTPayload> {
  const { payload } = await jwtVerify(jwt, createRemoteJWKSet(new URL(tool.keysUrl)), {
    algorithms: [ALGORITHM],
    issuer: tool.clientId,
    audience,
    requiredClaims: ['exp'],
  });
  return payload;
}
