import { GROUP_FIELDS } from '../groups';
import { DATE_FIELDS } from '../launch/lms-dates';

export const NAME = 'Fact Arcade';
const DESCRIPTION = 'Arithmetic and quiz games, graded';
export const SCOPES = [
  'lti-ags/scope/lineitem',
  'lti-ags/scope/lineitem.readonly',
  'lti-ags/scope/result.readonly',
  'lti-ags/scope/score',
  'lti-nrps/scope/contextmembership.readonly',
].map((scope) => `https://purl.imsglobal.org/spec/${scope}`);
const PICKER_PLACEMENTS = ['assignment_selection', 'link_selection'];
const PICKER_SIZE = { width: 900, height: 700 };
const MENU_FIELDS = { menu: 'course' };
const PRIVACY_LEVEL = 'name_only';

/** Canvas's extensions are named under this. */
export const CANVAS = 'https://canvas.instructure.com/lti';
export const TOOL_CONFIGURATION = 'https://purl.imsglobal.org/spec/lti-tool-configuration';
export const CUSTOM_FIELDS = {
  context_history: '$Context.id.history',
  assignment_title: '$Canvas.assignment.title',
  staff_rights: '$Canvas.membership.permissions<read_as_admin>',
  ...DATE_FIELDS,
  ...GROUP_FIELDS,
};

type Endpoint = 'login' | 'launch' | 'keys' | 'canvasJson' | 'icon';

export function toolUrls(publicUrl: string): Record<Endpoint, string> {
  return {
    login: `${publicUrl}/lti/login`,
    launch: `${publicUrl}/lti/launch`,
    keys: `${publicUrl}/lti/keys`,
    canvasJson: `${publicUrl}/lti/canvas.json`,
    icon: `${publicUrl}/icon.svg`,
  };
}

/** What a Canvas developer key is made from. */
export function canvasConfiguration(publicUrl: string): object {
  const { login, launch, keys, icon } = toolUrls(publicUrl);
  const pickers = PICKER_PLACEMENTS.map((placement) => ({
    placement,
    message_type: 'LtiDeepLinkingRequest',
    target_link_uri: launch,
    selection_width: PICKER_SIZE.width,
    selection_height: PICKER_SIZE.height,
  }));
  const menu = {
    placement: 'course_navigation',
    message_type: 'LtiResourceLinkRequest',
    target_link_uri: launch,
    custom_fields: MENU_FIELDS,
    // Most of a school's courses never use it. A teacher enables it under Settings → Navigation.
    default: 'disabled',
  };
  return {
    title: NAME,
    description: DESCRIPTION,
    oidc_initiation_url: login,
    target_link_uri: launch,
    public_jwk_url: keys,
    scopes: SCOPES,
    custom_fields: CUSTOM_FIELDS,
    extensions: [
      {
        platform: 'canvas.instructure.com',
        domain: new URL(publicUrl).host,
        tool_id: 'fact-arcade',
        privacy_level: PRIVACY_LEVEL,
        settings: { text: NAME, icon_url: icon, placements: [...pickers, menu] },
      },
    ],
  };
}

/** What dynamic registration posts. Only Canvas knows its placements and has a course menu. */
export function registrationRequest(publicUrl: string, isCanvas: boolean): object {
  const { login, launch, keys, icon } = toolUrls(publicUrl);
  const picker = { type: 'LtiDeepLinkingRequest', target_link_uri: launch, label: NAME };
  const canvasMessages = [
    {
      ...picker,
      placements: PICKER_PLACEMENTS,
      [`${CANVAS}/launch_width`]: PICKER_SIZE.width,
      [`${CANVAS}/launch_height`]: PICKER_SIZE.height,
    },
    {
      ...picker,
      type: 'LtiResourceLinkRequest',
      placements: ['course_navigation'],
      custom_parameters: MENU_FIELDS,
      [`${CANVAS}/course_navigation/default_enabled`]: false,
    },
  ];
  return {
    application_type: 'web',
    client_name: NAME,
    logo_uri: icon,
    grant_types: ['client_credentials', 'implicit'],
    response_types: ['id_token'],
    initiate_login_uri: login,
    redirect_uris: [launch],
    jwks_uri: keys,
    token_endpoint_auth_method: 'private_key_jwt',
    scope: SCOPES.join(' '),
    [TOOL_CONFIGURATION]: {
      domain: new URL(publicUrl).host,
      description: DESCRIPTION,
      target_link_uri: launch,
      claims: ['iss', 'sub', 'name', 'given_name', 'family_name'],
      custom_parameters: CUSTOM_FIELDS,
      messages: isCanvas ? canvasMessages : [picker],
      [`${CANVAS}/privacy_level`]: PRIVACY_LEVEL,
      // Its "Reinstall App" button would open the invitation again, which works only once.
      [`${CANVAS}/disable_reinstall`]: true,
    },
  };
}
