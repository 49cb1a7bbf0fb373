const HOUR_MS = 3_600_000;

/** So many hours from now, in whole seconds, as an LMS sends a date. */
export function inHours(hours: number): string {
  return new Date(Math.floor((Date.now() + hours * HOUR_MS) / 1000) * 1000).toISOString();
}
