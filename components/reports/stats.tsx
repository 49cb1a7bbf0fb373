import type { ReactNode } from 'react';

/** A row of headline figures. */
export function Stats({ stats }: { stats: { label: string; value: ReactNode }[] }): ReactNode {
  return (
    <dl className="stats">
      {stats.map(({ label, value }) => (
        <div key={label} className="card">
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
