'use client';

import { useEffect } from 'react';

/** By the second click the first may be done, and another row's button be under the pointer. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest('form button')) event.preventDefault();
}

/** A page that Back takes from memory may show erased records, or outlast a sign-out. */
function reloadIfKept({ persisted }: PageTransitionEvent): void {
  if (persisted) location.reload();
}

export function BrowserGuards(): null {
  useEffect(() => {
    addEventListener('click', ignoreSecondClick);
    addEventListener('pageshow', reloadIfKept);
    return () => {
      removeEventListener('click', ignoreSecondClick);
      removeEventListener('pageshow', reloadIfKept);
    };
  }, []);
  return null;
}
