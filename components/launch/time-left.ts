import { accessHeaders } from './page-token';

/**
 * The seconds left of a teacher's session: none or fewer once its time has run out, and null if it
 * was ended, which no launch undoes. Rejects if the server cannot say.
 */
export async function readTimeLeft(): Promise<number | null> {
  const response = await fetch('/lti/session', { headers: accessHeaders() });
  // Read even when refused, since an unread reply holds its connection.
  const { secondsLeft } = (await response.json()) as { secondsLeft: number };
  if (response.status === 401) return null;
  if (!response.ok) throw new Error(response.statusText);
  return secondsLeft;
}
