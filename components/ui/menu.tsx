'use client';

import { type ReactNode, useEffect, useRef } from 'react';
import { Icon } from './icon';
import './menu.css';

interface MenuProps {
  label: string;
  /** Shown on the button in place of its icon. */
  text?: string;
  /** Told during the press itself, so that the very next key finds the page ready for it. */
  onToggle?(isOpen: boolean): void;
  children: ReactNode;
}

/** A small button that drops a card of choices. Escape, or a press anywhere else, closes it. */
export function Menu({ label, text, onToggle, children }: MenuProps): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const menu = details.current;
    const button = menu?.querySelector('summary');
    if (!menu || !button) return;
    const setOpen = (isOpen: boolean): void => {
      menu.open = isOpen;
      onToggle?.(isOpen);
    };
    const follow = (event: Event): void => {
      const target = event.target instanceof Node ? event.target : null;
      if (event.type === 'click' && button.contains(target)) {
        event.preventDefault();
        setOpen(!menu.open);
      } else if (menu.open && event instanceof KeyboardEvent && event.key === 'Escape') {
        event.stopPropagation();
        button.focus({ preventScroll: true });
        setOpen(false);
      } else if (menu.open && !menu.contains(target)) {
        setOpen(false);
      }
    };
    const events = ['click', 'pointerdown', 'keydown', 'focusin'];
    events.forEach((name) => addEventListener(name, follow, true));
    return () => {
      events.forEach((name) => removeEventListener(name, follow, true));
      if (menu.open) setOpen(false);
    };
  }, [onToggle]);
  return (
    <details className="menu no-print" ref={details}>
      <summary className={text ? 'button small' : 'button quiet'} aria-label={label} title={label}>
        {text ? <span>{text}</span> : <Icon name="sliders" />}
      </summary>
      <div className="card stack">{children}</div>
    </details>
  );
}
