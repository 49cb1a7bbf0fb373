import type { ReactNode } from 'react';

interface MascotProps {
  /** Worn on its belly. */
  label?: string;
  /** Which way it looks, each from −1 to 1. */
  gaze?: readonly [x: number, y: number];
  size?: number;
}

/** The maze's token, and the face of the product. */
export function Mascot({ label, gaze: [x, y] = [0, 0], size }: MascotProps): ReactNode {
  return (
    <svg className="mascot" viewBox="0 0 48 48" width={size} height={size} aria-hidden="true">
      <g fill="var(--token)" stroke="var(--token-edge)" strokeWidth="2">
        <ellipse cx="16" cy="43" rx="6" ry="3.5" />
        <ellipse cx="32" cy="43" rx="6" ry="3.5" />
        <path d="M24 6C36 6 44 15 44 27S36 43 24 43 4 39 4 27 12 6 24 6z" />
      </g>
      {[16.5, 31.5].map((eye) => (
        <g key={eye}>
          <circle cx={eye} cy="11" r="7" fill="#fff" stroke="var(--token-edge)" strokeWidth="2" />
          <circle cx={eye + x * 2.5} cy={11 + y * 2.5} r="3.2" fill="#1f1a42" />
        </g>
      ))}
      {label ? (
        <text
          x="24"
          y="38"
          textAnchor="middle"
          fontSize={label.length > 2 ? 17 : 21}
          fontWeight="800"
          fill="var(--on-token)"
        >
          {label}
        </text>
      ) : (
        <path
          d="M15 26q9 11 18 0"
          fill="none"
          stroke="var(--on-token)"
          strokeWidth="3"
          strokeLinecap="round"
        />
      )}
    </svg>
  );
}
