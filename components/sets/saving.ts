import { tidyText } from '@/lib/questions/written';
import type { SetChange } from '@/lib/store/sets/schemas';
import { postJson } from './files';

const SUGGESTED_LENGTH = 40;

export async function saveSet(token: string, setId: string, change: SetChange): Promise<void> {
  await postJson(token, setId, change);
}

/** A name made of the first few words, for a teacher who gives none. */
export function suggestTitle(parts: string[]): string {
  const words = parts.slice(0, SUGGESTED_LENGTH).filter(Boolean).join(', ').replace(/\s+/g, ' ');
  if (words.length <= SUGGESTED_LENGTH) return tidyText(words);
  return tidyText(`${words.slice(0, SUGGESTED_LENGTH).replace(/, [^,]*$| \S*$/, '')}…`);
}
