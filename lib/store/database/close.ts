import { pool } from './client';

/** Waits for the queries under way, and lets the process end. */
export function closeDatabase(): Promise<void> {
  return pool().end();
}
