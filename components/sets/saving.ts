import { callApi } from '@/components/ui/api';
import type { SetChange } from '@/lib/questions/set-protocol';
import { LIMITS, tidyText } from '@/lib/questions/written';
import { fetchFile } from './files';

const SUGGESTED_LENGTH = 40;

export async function saveSet(token: string, setId: string, change: SetChange): Promise<void> {
  await fetchFile(token, setId, { body: JSON.stringify(change) });
}

/** Returns the copy's id. */
export async function duplicateSet(token: string, setId: string, title: string): Promise<string> {
  const body = { title: title.slice(0, LIMITS.title) };
  return (await callApi<{ id: string }>(token, `sets/${setId}/duplicate`, body)).id;
}

/** A name made of the first few words, for a teacher who gives none. */
export function suggestTitle(parts: string[]): string {
  const words = parts.slice(0, SUGGESTED_LENGTH).filter(Boolean).join(', ').replace(/\s+/g, ' ');
  if (words.length <= SUGGESTED_LENGTH) return tidyText(words);
  return tidyText(`${words.slice(0, SUGGESTED_LENGTH).replace(/, [^,]*$| \S*$/, '')}…`);
}
