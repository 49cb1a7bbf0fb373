import got from 'got';

/** The LMS said no, and will until someone changes something there. */
export const REFUSALS = [
  'unpublished',
  'concluded',
  'not-enrolled',
  'locked',
  'no-attempts',
  'column-gone',
  'no-column',
  'unreadable',
  'blocked-address',
  'rejected',
] as const;

/** The grade waits and is tried again for as long as it takes. */
export const DELAYS = ['outage', 'throttled', 'clock', 'unauthorised', 'lms-disabled'] as const;

/** Each has its plain words under `grade.*` in the lti messages. */
export type GradeCause = (typeof REFUSALS)[number] | (typeof DELAYS)[number];

export interface Reply {
  status: number;
  body: string;
}

export function replyOf(error: unknown): Reply | undefined {
  if (!(error instanceof got.HTTPError)) return undefined;
  return { status: error.response.statusCode, body: error.response.rawBody.toString() };
}

export function isFromTokenUrl(error: unknown, tokenUrl: string): boolean {
  return error instanceof got.HTTPError && error.options.url.href === new URL(tokenUrl).href;
}

const CANVAS_PHRASES: [string, GradeCause][] = [
  ['has concluded', 'concluded'],
  ['still unpublished', 'unpublished'],
  ['allowed attempts', 'no-attempts'],
  ['closed grading period', 'locked'],
  ['not a student', 'not-enrolled'],
  ['timestamp', 'clock'],
];

/** Reads a grade service's error as Canvas, Moodle and Brightspace word it. */
export function causeOf({ status, body }: Reply): GradeCause {
  const isMoodle = body.trim() === '[]';
  if (status === 429 || body.includes('Rate Limit Exceeded')) return 'throttled';
  if (status === 500 && isMoodle) return 'locked';
  if (status >= 500 || status === 408) return 'outage';
  if (status === 409) return 'clock';
  if (status === 401) return 'unauthorised';
  const phrase = CANVAS_PHRASES.find(([words]) => body.includes(words));
  if (phrase) return phrase[1];
  if (status === 403 || (status === 400 && isMoodle)) return 'not-enrolled';
  return [404, 410, 412].includes(status) ? 'column-gone' : 'rejected';
}
