/** What the LTI code needs to know about this installation. */
export interface Tool {
  /** The origin, with no trailing slash. */
  publicUrl: string;
  appSecret: string;
  /** Null when the practice LMS does not exist, and so may not launch. */
  practiceLmsUrl: string | null;
}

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
