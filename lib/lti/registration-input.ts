import { z } from 'zod';
import { secureUrl } from './addresses';
import { lmsIdentifier } from './text';

const trimmed = z.string('is missing').trim();
const identifier = trimmed.pipe(lmsIdentifier);
const address = trimmed.pipe(secureUrl);

const unlessBlank = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> =>
  z.preprocess((value) => (value === '' ? undefined : value), schema.optional());

/** An LMS as an admin types it. Each message reads on from its field's name. */
export const registrationSchema = z.object({
  name: identifier,
  issuer: address.pipe(lmsIdentifier),
  clientId: identifier,
  deploymentId: unlessBlank(identifier),
  authUrl: address,
  tokenUrl: address,
  keysUrl: address,
  tokenAudience: unlessBlank(identifier),
});

export const invitationSchema = z.object({
  name: unlessBlank(identifier),
  privateHost: unlessBlank(
    trimmed.toLowerCase().pipe(z.hostname('must be a host name, such as moodle.school.lan')),
  ),
});
