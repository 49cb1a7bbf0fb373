'use client';

import type { ReactNode } from 'react';

export function PrintBar({
  print,
  back,
  backPath,
  children,
}: Record<'print' | 'back' | 'backPath', string> & { children?: ReactNode }): ReactNode {
  return (
    <div className="row spread no-print">
      <a href={backPath}>{back}</a>
      {children}
      <button className="button primary" onClick={() => window.print()}>
        {print}
      </button>
    </div>
  );
}
