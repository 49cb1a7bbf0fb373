import type { Registration } from '@/lib/store/lti/registrations';

export interface Preset {
  label: string;
  /** `{site}` stands for the LMS's own address. */
  fields: Pick<Registration, 'issuer' | 'authUrl' | 'tokenUrl' | 'keysUrl'>;
  /** Where to find an issuer that cannot be filled in. */
  issuerHint?: string;
}

function canvas(label: string, issuer: string, site: string): Preset {
  const authUrl = `${site}/api/lti/authorize_redirect`;
  const keysUrl = `${site}/api/lti/security/jwks`;
  return { label, fields: { issuer, authUrl, tokenUrl: `${site}/login/oauth2/token`, keysUrl } };
}

const CANVAS_ISSUER = 'https://canvas.instructure.com';
const CANVAS_BETA_ISSUER = 'https://canvas.beta.instructure.com';
const CANVAS_TEST_ISSUER = 'https://canvas.test.instructure.com';

export const CANVAS_ISSUERS = [CANVAS_ISSUER, CANVAS_BETA_ISSUER, CANVAS_TEST_ISSUER];

export const PRESETS = {
  canvas: canvas('Canvas, hosted', CANVAS_ISSUER, 'https://sso.canvaslms.com'),
  'canvas-beta': canvas('Canvas beta', CANVAS_BETA_ISSUER, 'https://sso.beta.canvaslms.com'),
  'canvas-test': canvas('Canvas test', CANVAS_TEST_ISSUER, 'https://sso.test.canvaslms.com'),
  'canvas-self-hosted': {
    ...canvas('Canvas, self-hosted', '', '{site}'),
    issuerHint: `Exactly as lti_iss in Canvas’s config/security.yml. Set that to your own address: as installed it is ${CANVAS_ISSUER}, which other schools share.`,
  },
  moodle: {
    label: 'Moodle',
    fields: {
      issuer: '{site}',
      authUrl: '{site}/mod/lti/auth.php',
      tokenUrl: '{site}/mod/lti/token.php',
      keysUrl: '{site}/mod/lti/certs.php',
    },
  },
} satisfies Record<string, Preset>;

export type PresetId = keyof typeof PRESETS;

export function presetFields(preset: PresetId, site: string): Preset['fields'] {
  const fill = (template: string): string =>
    template.replace('{site}', () => site.trim().replace(/\/$/, ''));
  const { issuer, authUrl, tokenUrl, keysUrl } = PRESETS[preset].fields;
  return {
    issuer: fill(issuer),
    authUrl: fill(authUrl),
    tokenUrl: fill(tokenUrl),
    keysUrl: fill(keysUrl),
  };
}
