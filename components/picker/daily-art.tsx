import type { ReactNode } from 'react';
import { Mascot } from '@/components/ui/mascot';

const DAYS = [0, 1, 2, 3, 4];
const DAYS_DONE = 3;

export function DailyArt(): ReactNode {
  return (
    <svg viewBox="0 0 240 140" aria-hidden="true">
      <g strokeLinecap="round" strokeLinejoin="round" stroke="var(--ink)" strokeWidth="1.5">
        <rect x="76" y="36" width="152" height="26" rx="13" fill="var(--board)" />
        <rect x="76" y="36" width="112" height="26" rx="13" fill="var(--candy-2)" />
        {DAYS.map((day) => (
          <g key={day} transform={`translate(${32 + day * 44} 106)`}>
            <circle r="17" fill={day < DAYS_DONE ? 'var(--candy-3)' : 'var(--board)'} />
            {day < DAYS_DONE && <path d="M-8 0L-2 7L8-6" fill="none" strokeWidth="4" />}
          </g>
        ))}
      </g>
      <g transform="translate(10 16)">
        <Mascot size={58} gaze={[1, 0]} />
      </g>
    </svg>
  );
}
