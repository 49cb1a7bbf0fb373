'use client';

import { type ReactNode, useEffect, useRef } from 'react';
import { Icon } from './icon';
import './menu.css';

/** A small button that drops a card of choices. Escape, or a press anywhere else, closes it. */
export function Menu({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const closeOn = (event: Event): void => {
      const isOutside = !details.current?.contains(event.target as Node);
      const isEscape = event instanceof KeyboardEvent && event.key === 'Escape';
      if (details.current && (isOutside || isEscape)) details.current.open = false;
    };
    const events = ['pointerdown', 'keydown', 'focusin'];
    events.forEach((name) => addEventListener(name, closeOn));
    return () => events.forEach((name) => removeEventListener(name, closeOn));
  }, []);
  return (
    <details className="menu no-print" ref={details}>
      <summary className="button quiet" aria-label={label} title={label}>
        <Icon name="sliders" />
      </summary>
      <div className="card stack">{children}</div>
    </details>
  );
}
