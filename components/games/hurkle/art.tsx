import type { ReactNode } from 'react';
import { Creature, hurkleAt } from './creature';
import './map.css';

const BUSH = 'M0 22a8 8 0 0 1 4-13 10 10 0 0 1 18-3 9 9 0 0 1 14 4 7 7 0 0 1 3 12z';
const BUSHES = [
  'translate(2 61) scale(.8)',
  'translate(24 48) scale(1.8 1.4)',
  'translate(90 63) scale(.7)',
];

export function HurkleArt(): ReactNode {
  return (
    <svg viewBox="0 0 120 80" aria-hidden="true">
      <g transform="translate(28 3)">
        <g className="hurkle-peep">
          <Creature hurkle={hurkleAt({ x: 1, y: 0 }, 0)} />
        </g>
      </g>
      <g fill="var(--candy-3)" stroke="var(--ink)" strokeWidth="1.3" strokeLinejoin="round">
        {BUSHES.map((transform) => (
          <path key={transform} d={BUSH} transform={transform} />
        ))}
      </g>
      <path d="M42 68h0M58 64h0M76 70h0" stroke="#ff6f91" strokeWidth="5" strokeLinecap="round" />
    </svg>
  );
}
