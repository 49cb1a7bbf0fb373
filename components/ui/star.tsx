import type { ReactNode } from 'react';

const OUTLINE = 'M12 2l3 6.3 6.9.9-5 4.8 1.2 6.9-6.1-3.4-6.1 3.4L7.1 14l-5-4.8L9 8.3z';

/** Full, half or empty, so that the shape tells as much as the colour. */
export function Star({ fill }: { fill: 'full' | 'half' | 'empty' }): ReactNode {
  const isEmpty = fill === 'empty';
  return (
    <svg
      className={`star star-${fill}`}
      viewBox="0 0 24 24"
      aria-hidden="true"
      strokeWidth="1.4"
      strokeLinejoin="round"
    >
      <path d={OUTLINE} fill={fill === 'full' ? 'var(--token)' : 'var(--surface)'} />
      {fill === 'half' && <path d="M12 2v15.5l-6.1 3.4L7.1 14l-5-4.8L9 8.3z" fill="var(--token)" />}
      <path d={OUTLINE} fill="none" stroke={isEmpty ? 'var(--line-strong)' : 'var(--token-edge)'} />
    </svg>
  );
}
