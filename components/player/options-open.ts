import { useSyncExternalStore } from 'react';

// A page has one Options menu, in the top bar, and the game below waits while it is open.
let isOpen = false;
const listeners = new Set<() => void>();

export const isOptionsOpen = (): boolean => isOpen;

export function setOptionsOpen(open: boolean): void {
  isOpen = open;
  listeners.forEach((listener) => listener());
}

export function watchOptions(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useOptionsOpen(): boolean {
  return useSyncExternalStore(watchOptions, isOptionsOpen, isOptionsOpen);
}
