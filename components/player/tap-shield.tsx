import type { ReactNode } from 'react';
import { keepFocus } from './keys';
import './tap-shield.css';

/**
 * Covers its box for a moment whenever it is mounted or its key changes, so that the second half
 * of a double tap never presses whatever the first half put under the finger.
 */
export function TapShield({ onGone }: { onGone?(): void }): ReactNode {
  return <div className="tap-shield" onMouseDown={keepFocus} onAnimationEnd={onGone} />;
}
