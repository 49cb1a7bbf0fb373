import { originOf } from '../addresses';
import { CANVAS_ISSUERS } from '../presets';

const BLACKBOARD_ISSUER = 'https://blackboard.com';
const BLACKBOARD_SITES = /^https:\/\/developer\.(blackboard|anthology)\.com$/;
const INSTRUCTURE_SITES = /^https:\/\/[^/]+\.(instructure|canvaslms)\.com$/;

interface Configuration {
  issuer: string;
  authorization_endpoint: string;
  token_endpoint: string;
  jwks_uri: string;
  registration_endpoint: string;
}

/**
 * Whether a configuration that `site` served may register under its issuer. Otherwise whoever holds
 * an invitation could put keys of their own under another LMS's name.
 */
export function speaksForIssuer(site: URL, given: Configuration, trustedHosts: string[]): boolean {
  const { issuer, authorization_endpoint, token_endpoint, jwks_uri, registration_endpoint } = given;
  if (originOf(issuer) === site.origin) return true;
  // A vendor that gives all its schools one issuer serves them from other hosts of its own.
  const endpoints = [authorization_endpoint, token_endpoint, jwks_uri, registration_endpoint];
  const isFrom = (sites: RegExp): boolean =>
    sites.test(site.origin) || endpoints.every((url) => sites.test(originOf(url)));
  if (issuer === BLACKBOARD_ISSUER) return isFrom(BLACKBOARD_SITES);
  // A Canvas of one's own has Instructure's issuer until that is changed.
  return (
    CANVAS_ISSUERS.includes(issuer) &&
    (isFrom(INSTRUCTURE_SITES) || trustedHosts.includes(site.hostname))
  );
}
