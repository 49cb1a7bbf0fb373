import { z } from 'zod';
import { secureUrl } from './addresses';
import { lmsIdentifier } from './text';

const MAX_HOSTS_LENGTH = 2000;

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

const isHost = (host: string): boolean =>
  URL.canParse(`https://${host}`) && new URL(`https://${host}`).hostname === host;

/** What is left out stays as it is. An empty audience or list of hosts clears it. */
export const editSchema = registrationSchema
  .omit({ deploymentId: true })
  .extend({
    tokenAudience: trimmed.transform((text) => text || null).pipe(lmsIdentifier.nullable()),
    trustedHosts: trimmed
      .toLowerCase()
      .max(MAX_HOSTS_LENGTH, `must have at most ${MAX_HOSTS_LENGTH} characters`)
      .transform((list) => list.split(/[\s,]+/).filter(Boolean))
      .refine((hosts) => hosts.every(isHost), 'must be host names, such as moodle.school.lan'),
  })
  .partial();

export const invitationSchema = z.object({
  name: unlessBlank(identifier),
  privateHost: unlessBlank(
    trimmed.toLowerCase().pipe(z.hostname('must be a host name, such as moodle.school.lan')),
  ),
});
