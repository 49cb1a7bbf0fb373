import { cookies } from 'next/headers';

/** The time zone that the viewer's browser reported, or UTC until it has. */
export async function viewerTimeZone(): Promise<string> {
  const timeZone = (await cookies()).get('time-zone')?.value;
  if (!timeZone) return 'UTC';
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return 'UTC';
  }
}
