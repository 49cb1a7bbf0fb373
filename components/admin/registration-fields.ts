import type { Preset } from '@/lib/lti/presets';

export const ADDRESS_LABELS: [keyof Preset['fields'], string][] = [
  ['issuer', 'Issuer'],
  ['authUrl', 'Authentication address'],
  ['tokenUrl', 'Token address'],
  ['keysUrl', 'Keys address'],
];

export const AUDIENCE_FIELD = {
  label: 'Token audience (optional)',
  name: 'tokenAudience',
  required: false,
  hint: 'Leave it out unless the LMS names one, as Brightspace does.',
};
