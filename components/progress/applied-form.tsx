'use client';

import { type ReactNode, useEffect, useRef } from 'react';

/** A form whose fields show what the page was made with, also after the browser's Back. */
export function AppliedForm({
  action,
  children,
}: {
  action: string;
  children: ReactNode;
}): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    // A page that comes back whole from the browser's memory keeps what was typed into it.
    const reset = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) form.current?.reset();
    };
    window.addEventListener('pageshow', reset);
    return () => window.removeEventListener('pageshow', reset);
  }, []);
  return (
    <form ref={form} action={action} autoComplete="off">
      {children}
    </form>
  );
}
