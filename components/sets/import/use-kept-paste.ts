import { decodeJwt } from 'jose/jwt/decode';
import { useEffect, useRef } from 'react';
import { useWindowEvent } from '@/components/player/keys';
import type { Source } from './source';

/** Undefined where the frame has no storage, or no room left in it. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Brings an unsaved paste back to its teacher after a reload or Back. Gives what forgets it. */
export function useKeptPaste(
  token: string,
  source: Source,
  restore: (paste: string) => void,
): () => void {
  const key = `paste:${decodeJwt<{ personId: string }>(token).personId}`;
  const paste = typeof source === 'string' ? source : '';
  const state = useRef({ isOpening: true, isKept: true });
  useEffect(() => {
    const kept = state.current.isOpening && !source && withStorage((store) => store.getItem(key));
    state.current.isOpening = false;
    if (kept) return restore(kept);
    state.current.isKept =
      withStorage((store) => {
        store.removeItem(key);
        if (paste) store.setItem(key, paste);
        return true;
      }) ?? !paste;
  }, [key, source, paste, restore]);
  useWindowEvent('beforeunload', (event) => {
    if (!state.current.isKept) event.preventDefault();
  });
  return () => withStorage((store) => store.removeItem(key));
}
