'use client';

import type { ReactNode } from 'react';
import { useHydrated } from '@/components/ui/use-hydrated';

const STYLE = { dateStyle: 'medium', timeStyle: 'short' } as const;

/** In the browser's own time zone, which the server doesn't know. */
export function Moment({ at }: { at: Date }): ReactNode {
  const exact = at.toISOString();
  return (
    <time dateTime={exact} title={exact}>
      {useHydrated() ? at.toLocaleString('en-GB', STYLE) : exact.slice(0, 'yyyy-mm-dd'.length)}
    </time>
  );
}
