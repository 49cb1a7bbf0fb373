import type { ReactNode } from 'react';

const PATHS = {
  left: 'M20 12H4M11 5l-7 7 7 7',
  right: 'M4 12h16M13 5l7 7-7 7',
  fall: 'M12 4v16M5 13l7 7 7-7',
  turn: 'M19 16a8 8 0 1 1 0-8l1 2M21 4v6h-6',
  drop: 'M6 3l6 6 6-6M6 10l6 6 6-6M4 21h16',
  pause: 'M8 5v14M16 5v14',
};

export function Glyph({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg className="icon tetri-glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
