'use client';

import { useWindowEvent } from '@/components/player/keys';

/** A page that Back takes from memory may show erased records, or outlast a sign-out. */
export function BrowserGuards(): null {
  useWindowEvent('pageshow', ({ persisted }) => persisted && location.reload());
  return null;
}
