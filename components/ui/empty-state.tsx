import type { ReactNode } from 'react';
import { Mascot } from './mascot';

/** Says that there is nothing here yet. The children say what to do next. */
export function EmptyState({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <Mascot size={56} gaze={[0, 1]} />
      <strong>{title}</strong>
      <div className="stack muted">{children}</div>
    </div>
  );
}
