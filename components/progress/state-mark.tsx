import type { ReactNode } from 'react';
import type { FactState } from '@/lib/progress/mastery';

const MARKS: Record<FactState, string> = {
  fluent: '★',
  nearly: '☆',
  slow: '✓',
  weak: '!',
  unseen: '·',
};

interface Props {
  state: FactState;
  /** Without one, the mark only decorates the words beside it. */
  label?: string;
  href?: string;
}

export function StateMark({ state, label, href }: Props): ReactNode {
  const Tag = href ? 'a' : 'span';
  const role = label && !href ? 'img' : undefined;
  return (
    <Tag
      className={`fact-cell ${state}`}
      href={href}
      role={role}
      title={label}
      aria-label={label}
      aria-hidden={!label}
    >
      {MARKS[state]}
    </Tag>
  );
}

export function StateLegend({ describe }: { describe: (state: FactState) => string }): ReactNode {
  return (
    <ul className="plain-list fact-legend">
      {(Object.keys(MARKS) as FactState[]).map((state) => (
        <li key={state}>
          <StateMark state={state} />
          {describe(state)}
        </li>
      ))}
    </ul>
  );
}
