import { errors } from 'jose';
import { OperatorError } from '@/lib/base/operator-error';
import { settings } from '@/lib/base/settings';
import { openToolKey } from '@/lib/lti/tool-key';
import { discardToolKey } from '@/lib/store/lti/tool-key';

/** Whether APP_SECRET opens the stored signing key. A new database gets its key here. */
async function secretFits(): Promise<boolean> {
  try {
    await openToolKey(settings().appSecret);
    return true;
  } catch (error) {
    if (error instanceof errors.JWEDecryptionFailed) return false;
    throw error;
  }
}

export async function requireFittingSecret(): Promise<void> {
  if (await secretFits()) return;
  throw new OperatorError(
    'APP_SECRET is not the one this database was set up with: put the old one back, or run `fact-arcade secret reset` to go on with this one (no work is lost).',
  );
}

export async function resetSecret(): Promise<void> {
  if (await secretFits()) return console.log('APP_SECRET fits this database. Nothing changed.');
  await discardToolKey();
  await openToolKey(settings().appSecret);
  console.log('Made a new signing key. Each LMS will read it from /lti/keys.');
}
