'use client';

import type { ReactNode } from 'react';

export function PrintBar({
  print,
  back,
  backPath,
}: Record<'print' | 'back' | 'backPath', string>): ReactNode {
  return (
    <div className="row spread no-print">
      <a href={backPath}>{back}</a>
      <button className="button primary" onClick={() => window.print()}>
        {print}
      </button>
    </div>
  );
}
