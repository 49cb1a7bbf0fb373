import { z } from 'zod';
import { Refusal } from '@/lib/base/refusal';
import { prisma } from '../database/client';
import type { Actor } from './actor';

const MAX_PREFERENCES_BYTES = 2000;

export const preferencesColumn = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean()]),
);
export type Preferences = z.infer<typeof preferencesColumn>;

/** Merges in the database, so that two tabs don't undo each other's choices. */
export async function savePreferences(actor: Actor, changes: Preferences): Promise<void> {
  const json = JSON.stringify(changes);
  const saved = await prisma().$executeRaw`
    UPDATE people SET preferences = preferences || ${json}::jsonb
    WHERE id = ${actor.personId}::uuid
      AND octet_length((preferences || ${json}::jsonb)::text) <= ${MAX_PREFERENCES_BYTES}`;
  if (saved === 0) throw new Refusal(413, 'too-large', 'There is no room for more preferences.');
}
