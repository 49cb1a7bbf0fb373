import { once } from 'node:events';
import { LRUCache } from 'lru-cache';
import { refreshRoster } from '../roster';

const WAIT_MS = 5000;

// Those who wait for the same thing share one reading, and an LMS that fails is asked once a minute.
const readings = new LRUCache<string, Promise<unknown>>({ max: 1000, ttl: 60_000 });

function read(courseId: string): Promise<unknown> {
  const deadline = AbortSignal.timeout(WAIT_MS);
  const reading = refreshRoster(courseId, deadline).catch(() => undefined);
  return Promise.race([reading, once(deadline, 'abort')]);
}

/** Reads the roster during a launch, which goes on without it if it fails or is slow. */
export async function waitForRoster(courseId: string, reason = courseId): Promise<void> {
  const reading = readings.get(reason) ?? read(courseId);
  readings.set(reason, reading, { noUpdateTTL: true });
  await reading;
}
