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
