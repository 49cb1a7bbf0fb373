import { LRUCache } from 'lru-cache';
import { findContext } from '@/lib/store/lti/contexts';
import { refreshRoster } from '../roster';

// Someone is waiting, so no further page is asked for after this.
const PAGING_MS = 5000;

// A whole class shares one reading, and an LMS that fails is asked once a minute.
const readings = new LRUCache<string, Promise<void>>({ max: 1000, ttl: 60_000 });

async function readIfUnread(courseId: string): Promise<void> {
  const context = await findContext(courseId);
  if (context?.rosterReadAt === null) await refreshRoster(courseId, AbortSignal.timeout(PAGING_MS));
}

/** Learns who teaches a course that no teacher has opened yet. The launch goes on if it cannot. */
export function readFirstRoster(courseId: string): Promise<void> {
  const reading = readings.get(courseId) ?? readIfUnread(courseId).catch(() => undefined);
  readings.set(courseId, reading, { noUpdateTTL: true });
  return reading;
}
