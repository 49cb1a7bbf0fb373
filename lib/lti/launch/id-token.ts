import { decodeJwt, errors, type JWTPayload, jwtVerify, type JWTVerifyGetKey } from 'jose';
import { z } from 'zod';
import { settings } from '@/lib/base/settings';
import type { Lms } from '@/lib/store/lti/registrations';
import { LaunchFailure } from '../failure-codes';
import { claimValidation } from '../ltijs';
import { describeProblems, lmsIdentifier } from '../text';
import { type Claims, claimsSchema } from './claims';
import { type Login, LOGIN_SECONDS, matches, nonceFor, readState } from './handshake';
import { keysOf } from './lms-keys';
import { requireLms } from './login';

const CLOCK_DIFFERENCE_SECONDS = 60;

/** A genuine answer to one of our logins. Whose browser holds it is still to be proved. */
export interface SignedLaunch {
  lms: Lms;
  login: Login;
  claims: Claims;
}

const addressing = z.object({
  iss: lmsIdentifier,
  aud: z.union([lmsIdentifier.transform((id) => [id]), z.array(lmsIdentifier).min(1).max(20)]),
  azp: z.unknown().optional(),
  nonce: z.unknown().optional(),
});

function readAddressing(idToken: string): z.infer<typeof addressing> {
  try {
    return addressing.parse(decodeJwt(idToken));
  } catch {
    throw new LaunchFailure('bad-request', null, 'id_token is no JWT with an issuer and audience');
  }
}

async function verifySignature(lms: Lms, idToken: string): Promise<JWTPayload> {
  const findKey: JWTVerifyGetKey = async (header, token) => {
    if (!header.kid) throw new LaunchFailure('bad-signature', lms.id, 'no key id');
    try {
      return await keysOf(lms)(header, token);
    } catch (error) {
      const code = error instanceof errors.JWKSNoMatchingKey ? 'bad-signature' : 'keys-unreachable';
      throw new LaunchFailure(code, lms.id, (error as Error).message);
    }
  };
  try {
    const { payload } = await jwtVerify(idToken, findKey, {
      algorithms: ['RS256'],
      requiredClaims: ['exp'],
      maxTokenAge: LOGIN_SECONDS,
      clockTolerance: CLOCK_DIFFERENCE_SECONDS,
    });
    return payload;
  } catch (error) {
    if (error instanceof LaunchFailure) throw error;
    const aboutTime =
      error instanceof errors.JWTExpired || error instanceof errors.JWTClaimValidationFailed;
    const code = aboutTime ? 'wrong-time' : 'bad-signature';
    throw new LaunchFailure(code, lms.id, (error as Error).message);
  }
}

export async function verifyIdToken(idToken: string, state: string): Promise<SignedLaunch> {
  const { iss, aud, azp, nonce } = readAddressing(idToken);
  const lms = await requireLms(iss, typeof azp === 'string' && aud.includes(azp) ? [azp] : aud);
  const login = readState(state);
  if (!login || !matches(nonce, nonceFor(settings().appSecret, lms.id, state))) {
    throw new LaunchFailure('stale-login', lms.id);
  }
  const payload = await verifySignature(lms, idToken);
  if ((azp !== undefined || aud.length > 1) && azp !== lms.clientId) {
    throw new LaunchFailure('bad-claims', lms.id, 'azp is not our client id');
  }
  await claimValidation(payload).catch(({ message }: Error) => {
    const code = message === 'NO_SUB_CLAIM' ? 'signed-out' : 'bad-claims';
    throw new LaunchFailure(code, lms.id, message);
  });
  const { data: claims, error } = claimsSchema.safeParse(payload);
  if (error) throw new LaunchFailure('bad-claims', lms.id, describeProblems(error));
  return { lms, login, claims };
}
