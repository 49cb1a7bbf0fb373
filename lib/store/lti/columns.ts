import { processWide } from '@/lib/base/process-wide';
import { openPool, prisma } from '../database/client';

// One connection holds all of a process's locks, so that waiting for an LMS takes none from pupils.
const lockConnection = processWide('column locks', () => openPool({ max: 1 }));
// A connection may take its own lock twice, so Postgres keeps out only other processes.
const lockedHere = new Set<string>();

const TRY_LOCK = 'SELECT WHERE pg_try_advisory_lock(hashtextextended($1, 0))';
const UNLOCK = 'SELECT pg_advisory_unlock(hashtextextended($1, 0))';

async function findOrStore(id: string, make: () => Promise<string>): Promise<string> {
  const known = await prisma().activity.findUnique({ where: { id } });
  if (known?.lineItemUrl) return known.lineItemUrl;
  const lineItemUrl = await make();
  await prisma().activity.updateMany({ where: { id }, data: { lineItemUrl } });
  return lineItemUrl;
}

/** Lets one worker at a time make an activity's column. The others get null, and come back. */
export async function storeNewColumn(
  id: string,
  make: () => Promise<string>,
): Promise<string | null> {
  if (lockedHere.has(id)) return null;
  lockedHere.add(id);
  try {
    if ((await lockConnection().query(TRY_LOCK, [id])).rowCount === 0) return null;
    return await findOrStore(id, make).finally(() => lockConnection().query(UNLOCK, [id]));
  } finally {
    lockedHere.delete(id);
  }
}
