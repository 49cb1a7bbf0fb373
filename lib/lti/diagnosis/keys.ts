import got from 'got';
import { z } from 'zod';
import type { Lms } from '@/lib/store/lti/registrations';
import { downloadKeys } from '../launch/lms-keys';
import { bad, explainSilence, type Finding, good } from './finding';

const keySet = z.object({
  keys: z.array(z.object({ kty: z.unknown(), kid: z.unknown() }).partial()),
});

export async function tryKeys(lms: Lms): Promise<Finding> {
  try {
    const { keys } = keySet.parse(JSON.parse(await downloadKeys(lms)));
    return keys.some(({ kty, kid }) => kty === 'RSA' && kid)
      ? good('The LMS’s keys can be read, so its launches can be checked.')
      : bad(
          'The keys address lists no RSA key with an id. Have the LMS’s admin make its LTI keys.',
        );
  } catch (error) {
    const status = error instanceof got.HTTPError ? ` (status ${error.response.statusCode})` : '';
    return (
      explainSilence('keys address', error) ??
      bad(
        `What the keys address gives is not a key set${status}. The right address ends in /mod/lti/certs.php in Moodle, and /api/lti/security/jwks in Canvas.`,
      )
    );
  }
}
