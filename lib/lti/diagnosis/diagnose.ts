import { settings } from '@/lib/base/settings';
import type { Lms } from '@/lib/store/lti/registrations';
import { openToolKey } from '../tool-key';
import type { Finding } from './finding';
import { tryKeys } from './keys';
import { tryToken } from './token';

/** Asks the LMS afresh, whatever is cached. Only a launch can try the issuer and its login. */
export async function diagnose(lms: Lms): Promise<Finding[]> {
  // First, so that a fault in our own key is not blamed on the LMS.
  await openToolKey(settings().appSecret);
  return Promise.all([tryKeys(lms), tryToken(lms)]);
}
