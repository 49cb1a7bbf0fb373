'use client';

import { type ReactNode, useRef } from 'react';
import { useWindowEvent } from '@/components/player/keys';

/** A form whose fields show what the page was made with, also after the browser's Back. */
export function AppliedForm({
  action,
  children,
}: {
  action: string;
  children: ReactNode;
}): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  // A page that comes back whole from the browser's memory keeps what was typed into it.
  useWindowEvent('pageshow', ({ persisted }) => persisted && form.current?.reset());
  return (
    <form ref={form} className="row" action={action} autoComplete="off">
      {children}
    </form>
  );
}
