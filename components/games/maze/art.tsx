import type { ReactNode } from 'react';
import { Mascot } from '@/components/ui/mascot';

const WALLS = 'M8 8H232V128H8ZM64 8V52M8 88H64M120 48V128M120 48H176M176 88H232';
const PRIZES = [
  { x: 92, y: 104, label: 3, candy: 1 },
  { x: 148, y: 76, label: 8, candy: 4 },
  { x: 204, y: 32, label: 6, candy: 3 },
];

export function MazeArt(): ReactNode {
  return (
    <svg viewBox="0 0 240 140" aria-hidden="true">
      <g strokeWidth="9" strokeLinecap="round" strokeLinejoin="round" fill="none">
        <path d="M8 8H232V128H8Z" fill="var(--board)" />
        <path d={WALLS} stroke="var(--wall-edge)" transform="translate(0 3)" />
        <path d={WALLS} stroke="var(--wall)" />
        <path d="M62 70H92V28H180" stroke="var(--candy-2)" strokeWidth="5" strokeDasharray="0 11" />
      </g>
      {PRIZES.map(({ x, y, label, candy }) => (
        <g key={label}>
          <circle
            cx={x}
            cy={y}
            r="15"
            fill={`var(--candy-${candy})`}
            stroke="var(--ink)"
            strokeWidth="1.5"
          />
          <text
            x={x}
            y={y + 7}
            textAnchor="middle"
            fontSize="19"
            fontWeight="800"
            fill="var(--ink)"
          >
            {label}
          </text>
        </g>
      ))}
      <g transform="translate(14 34)">
        <Mascot size={44} gaze={[1, 0]} />
      </g>
    </svg>
  );
}
