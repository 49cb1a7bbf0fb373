import { type RefObject, useLayoutEffect, useRef } from 'react';
import { useWindowEvent } from './keys';
import { isOptionsOpen, watchOptions } from './options-open';

/** Keeps the keyboard with the game, whatever else is pressed. Gives the ref of the game's box. */
export function useGameFocus(): RefObject<HTMLElement | null> {
  const stage = useRef<HTMLElement>(null);
  const lastFocused = useRef<HTMLElement | null>(null);
  useWindowEvent('focusin', ({ target }) => {
    if (target instanceof HTMLElement && stage.current?.contains(target))
      lastFocused.current = target;
  });
  // The pads leave the focus where it is, which may be outside the frame.
  useWindowEvent('pointerdown', () => document.hasFocus() || window.focus());

  // Whenever the focused control has gone, as "Start" and each question do, keys must still land here.
  useLayoutEffect(() => {
    if (document.activeElement === document.body && document.hasFocus() && !isOptionsOpen()) {
      stage.current?.focus({ preventScroll: true });
    }
  });
  // Left on Options, Enter and Space would open it again.
  useLayoutEffect(
    () =>
      watchOptions(() => {
        if (isOptionsOpen() || !document.activeElement?.matches('body, .menu *')) return;
        const control = lastFocused.current?.isConnected ? lastFocused.current : stage.current;
        control?.focus({ preventScroll: true });
      }),
    [],
  );
  return stage;
}
