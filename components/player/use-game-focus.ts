import { type RefObject, useLayoutEffect, useRef } from 'react';
import { watchFullScreen } from './full-screen';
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
  // Left on Options or on Full screen, Enter and Space would press it again.
  useLayoutEffect(() => {
    const takeFrom = (selector: string) => (): void => {
      if (isOptionsOpen() || !document.activeElement?.matches(selector)) return;
      const control = lastFocused.current?.isConnected ? lastFocused.current : stage.current;
      control?.focus({ preventScroll: true });
    };
    const stops = [
      watchOptions(takeFrom('body, .menu *')),
      watchFullScreen(takeFrom('body, .window-button')),
    ];
    return () => stops.forEach((stop) => stop());
  }, []);
  return stage;
}
