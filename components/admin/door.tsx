import type { ReactNode } from 'react';
import { Mascot } from '@/components/ui/mascot';

/** The frame of the pages that come before a session. */
export function Door({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <main className="page admin-door">
      <p className="admin-brand">
        <Mascot size={48} /> Fact Arcade
      </p>
      <div className="card stack">
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}
