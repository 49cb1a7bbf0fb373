import { hash } from 'node:crypto';
import { fromUnixTime, isFuture } from 'date-fns';
import { LRUCache } from 'lru-cache';
import { launchEnded } from '@/lib/base/refusal';
import { claimNonce, findClaimant } from '@/lib/store/lti/nonces';
import { type VerifiedLaunch, verifyLaunchToken } from './launch-token';

// A page sends `<token>~<secret>`, with a secret of its own making. Its first request ties the
// address's token to that secret, which costs no round trip and is safe to send again.

async function requireClaim({ jti, exp, claimBy }: VerifiedLaunch, secret: string): Promise<void> {
  const [nonce, claimant] = [`address ${jti}`, hash('sha256', secret)];
  const first = isFuture(fromUnixTime(claimBy))
    ? await claimNonce(nonce, claimant, fromUnixTime(exp))
    : await findClaimant(nonce);
  if (first !== claimant) throw launchEnded();
}

// A player sends the same bearer with every batch, and checking it costs as much as the replay.
const verified = new LRUCache<string, VerifiedLaunch>({
  max: 10_000,
  maxSize: 2 ** 24,
  sizeCalculation: (_, bearer) => bearer.length,
});

export async function verifyBearer(bearer: string): Promise<VerifiedLaunch> {
  const known = verified.get(bearer);
  if (known && known.exp * 1000 > Date.now()) return known;
  const [token = '', secret = ''] = bearer.split('~');
  const launch = await verifyLaunchToken(token);
  await requireClaim(launch, secret);
  verified.set(bearer, launch);
  return launch;
}
