import type { Database } from '@/lib/store/database/client';
import { type Save, storeSaves } from '@/lib/store/rounds/save-batch';

export const isFresh = ({ batch }: Save): boolean => batch.moves.length > 0;

/** Stores those that are no mere repeats, and gives all but those that another request overtook. */
export async function acceptSaves(saves: Save[], database: Database): Promise<Save[]> {
  const fresh = saves.filter(isFresh);
  const stored = await storeSaves(fresh, database);
  return saves.filter((save) => stored[fresh.indexOf(save)] !== false);
}
