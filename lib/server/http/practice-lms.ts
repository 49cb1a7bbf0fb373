import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { PRACTICE_LMS_FILE, settings } from '@/lib/base/settings';
import { savePracticeRegistration } from '@/lib/store/lti/registrations';
import { fetchHandler, type Handler } from './handler';

/** Opens the practice LMS and registers it with the tool. With PUBLIC_URL set it is never loaded. */
export async function practiceLmsHandler(): Promise<Handler | null> {
  const { practiceLmsUrl: url, publicUrl: toolUrl, dataDir } = settings();
  if (url === null) return null;
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const { openBuiltInLms } = await import('@/lib/practice-lms/built-in');
  const lms = await openBuiltInLms({ url, toolUrl, stateFile: join(dataDir, PRACTICE_LMS_FILE) });
  await savePracticeRegistration(lms.registration);
  return fetchHandler(lms.fetch);
}
