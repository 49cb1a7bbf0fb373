import { api } from '@/components/launch/teacher-api';
import { tidyText } from '@/lib/questions/written';
import type { SetChange } from '@/lib/store/sets/schemas';

const SUGGESTED_LENGTH = 40;

export async function saveSet(setId: string, change: SetChange): Promise<void> {
  await api.sets[':id'].$post({ param: { id: setId }, json: change });
}

/** A name made of the first few words, for a teacher who gives none. */
export function suggestTitle(parts: string[]): string {
  const words = parts.slice(0, SUGGESTED_LENGTH).filter(Boolean).join(', ').replace(/\s+/g, ' ');
  if (words.length <= SUGGESTED_LENGTH) return tidyText(words);
  return tidyText(`${words.slice(0, SUGGESTED_LENGTH).replace(/, [^,]*$| \S*$/, '')}…`);
}
