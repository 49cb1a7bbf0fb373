import { useEffect, useRef } from 'react';
import { useWindowEvent } from '@/components/player/keys';
import type { Source } from './source';

/** Outlives a page that Back leaves. An LMS's frame may have no storage to keep it in. */
let kept = '';

/** Brings an unsaved paste back after Back, and warns before a reload. Gives what forgets it. */
export function useKeptPaste(source: Source, restore: (paste: string) => void): () => void {
  const isOpening = useRef(true);
  useEffect(() => {
    if (isOpening.current && !source && kept) restore(kept);
    else kept = typeof source === 'string' ? source : '';
    isOpening.current = false;
  }, [source, restore]);
  useWindowEvent('beforeunload', (event) => {
    if (kept) event.preventDefault();
  });
  return () => {
    kept = '';
  };
}
