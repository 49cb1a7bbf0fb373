'use client';

import { usePathname, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';

export function CurrentPathField(): ReactNode {
  return <input type="hidden" name="path" value={`${usePathname()}?${useSearchParams()}`} />;
}
