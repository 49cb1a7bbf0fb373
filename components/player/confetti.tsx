import type { ReactNode } from 'react';
import './confetti.css';

const PIECES = Array.from({ length: 28 }, (_, piece) => ({
  left: `${(piece * 37) % 100}%`,
  background: `var(--candy-${(piece % 7) + 1})`,
  animationDelay: `${(piece * 53) % 700}ms`,
}));

/** Falls once over the nearest positioned box. */
export function Confetti(): ReactNode {
  return (
    <div className="confetti" aria-hidden="true">
      {PIECES.map((style, piece) => (
        <i key={piece} style={style} />
      ))}
    </div>
  );
}
