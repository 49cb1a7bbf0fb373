'use client';

import { useEffect } from 'react';

/** A page that Back takes from memory may show erased records, or outlast a sign-out. */
function reloadIfKept({ persisted }: PageTransitionEvent): void {
  if (persisted) location.reload();
}

export function BrowserGuards(): null {
  useEffect(() => {
    addEventListener('pageshow', reloadIfKept);
    return () => removeEventListener('pageshow', reloadIfKept);
  }, []);
  return null;
}
