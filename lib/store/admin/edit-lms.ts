import { Refusal } from '@/lib/base/refusal';
import { requireUnchanged, versionOf } from '@/lib/base/versions';
import { inTransaction } from '../database/transaction';
import { hostsOf, type Lms } from '../lti/registrations';
import { retryWaitingGrades } from '../lti/waiting-grades';
import { audit } from './audit';
import type { Author } from './author';
import { lockLms } from './lmses';

const LABELS = {
  name: 'name',
  issuer: 'issuer',
  clientId: 'client id',
  authUrl: 'authentication address',
  tokenUrl: 'token address',
  keysUrl: 'keys address',
  tokenAudience: 'token audience',
  trustedHosts: 'hosts that may be private',
};

type Field = keyof typeof LABELS;
export type Editable = Pick<Lms, Field>;

const FIELDS = Object.keys(LABELS) as Field[];
const ADDRESSES = ['issuer', 'authUrl', 'tokenUrl', 'keysUrl'] as const;

const editable = (lms: Editable, changes: Partial<Editable> = {}): Editable =>
  Object.fromEntries(
    FIELDS.map((field) => [field, changes[field] === undefined ? lms[field] : changes[field]]),
  ) as Editable;

export const registrationVersion = (lms: Lms): string => versionOf(editable(lms));

/**
 * Typing an address vouches for its host, in place of the one before. Saving one that an invited
 * LMS gave vouches for nothing.
 */
function hostsAfter(stored: Editable, wanted: Editable): string[] {
  const changed = ADDRESSES.filter((field) => wanted[field] !== stored[field]);
  const inUse = hostsOf(ADDRESSES.map((field) => wanted[field]));
  const left = hostsOf(changed.map((field) => stored[field]));
  const kept = wanted.trustedHosts.filter((host) => inUse.includes(host) || !left.includes(host));
  return [...new Set([...kept, ...hostsOf(changed.map((field) => wanted[field]))])];
}

function describeChanges(stored: Editable, wanted: Editable): string[] {
  const shown = (value: Editable[Field]): string => [value].flat().join(', ') || 'none';
  return FIELDS.filter((field) => String(stored[field]) !== String(wanted[field])).map(
    (field) => `${LABELS[field]} from ${shown(stored[field])} to ${shown(wanted[field])}`,
  );
}

/** Changes only the fields given. Returns the audit log's entry, or null if nothing differed. */
export function editLms(
  author: Author,
  id: string,
  changes: Partial<Editable>,
  basedOn?: string,
): Promise<{ entry: number; summary: string } | null> {
  return inTransaction(async (database) => {
    const stored = editable(await lockLms(author, id, database));
    const typed = editable(stored, changes);
    const wanted = { ...typed, trustedHosts: hostsAfter(stored, typed) };
    requireUnchanged({ stored, wanted, basedOn });
    const differences = describeChanges(stored, wanted);
    if (differences.length === 0) return null;
    const { issuer, clientId } = wanted;
    const other = await database.lms.findFirst({ where: { issuer, clientId, id: { not: id } } });
    if (other) {
      const message = `${other.name} already has this issuer and client id. Nothing changed. If that is a new and empty registration of this LMS, erase it first.`;
      throw new Refusal(409, 'lms-exists', message);
    }
    await database.lms.update({ where: { id }, data: wanted });
    await retryWaitingGrades(database, id);
    const summary = `Changed the LMS ${stored.name}: ${differences.join('; ')}.`;
    return { entry: await audit(author, summary, database), summary };
  });
}
