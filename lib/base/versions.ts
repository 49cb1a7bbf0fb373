import { createHash } from 'node:crypto';
import { Refusal } from './refusal';

/** jsonb keeps an object's keys in an order of its own. */
function withSortedKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A digest of what a form was filled from, which the form sends back as `basedOn`. */
export function versionOf(value: object | null): string {
  return createHash('sha256').update(JSON.stringify(value, withSortedKeys)).digest('base64url');
}

interface Save {
  /** Read under the row's lock, and of the same shape as `wanted`. */
  stored: object | null;
  wanted: object | null;
  /** Left out, the save is unconditional. */
  basedOn: string | undefined;
  /** Sent with a refusal, for a form that shows the other edit. */
  details?: object;
}

/** Refuses a save that would undo an edit which its form never showed. A resent save passes. */
export function requireUnchanged({ stored, wanted, basedOn, details }: Save): void {
  const version = versionOf(stored);
  if (basedOn === undefined || basedOn === version || versionOf(wanted) === version) return;
  throw new Refusal(409, 'stale', 'This was changed in another tab, or by a colleague.', {
    ...details,
    version,
  });
}
